#pragma once

#include "engine/report/pages.h"

#include <QCache>
#include <QScrollArea>

namespace pickglass {

/// The pages of a report below one another. Only those in sight are painted.
class ReportPreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    using QAbstractScrollArea::QAbstractScrollArea;

    void setPages(std::shared_ptr<const report::Pages> pages);
    /// In the place of the pages.
    void setMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QSize pageSize() const;
    [[nodiscard]] const QImage& pageImage(int page);
    void startAfresh();

    std::shared_ptr<const report::Pages> pages_;
    QString message_;
    QCache<int, QImage> images_{4};
};

} // namespace pickglass
