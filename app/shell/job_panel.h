#pragma once

#include "engine/jobs/job.h"

#include <QScrollArea>

class QVBoxLayout;

namespace pickglass {

/// A row for each job, with its progress and a cancel button. A job that went well leaves by itself; one with
/// problems stays until it is dismissed. With no rows, the panel takes no room.
class JobPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit JobPanel(QWidget* parent = nullptr);
    void watch(Job* job);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QVBoxLayout* rows_;
};

} // namespace pickglass
