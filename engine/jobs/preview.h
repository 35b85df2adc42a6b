#pragma once

#include "engine/core/progress.h"

#include <QObject>

#include <functional>
#include <stop_token>

namespace pickglass {

/// Background work of which only the latest request matters, such as loading the specimen to be shown.
class Preview : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Preview() override { cancel(); }
    Q_DISABLE_COPY_MOVE(Preview)

    /// Runs `work(progress)` on another thread and then `show(result)` on this one, unless superseded by then.
    template <class Work, class Show>
    void start(Work work, Show show) {
        startErased([work = std::move(work), show = std::move(show)](const Progress& progress) -> Delivery {
            return [show, result = work(progress)]() mutable { show(std::move(result)); };
        });
    }

    void cancel();
    [[nodiscard]] bool isBusy() const { return isBusy_; }

signals:
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    void startErased(std::function<Delivery(const Progress&)> work);

    std::stop_source stop_;
    bool isBusy_ = false;
};

} // namespace pickglass
