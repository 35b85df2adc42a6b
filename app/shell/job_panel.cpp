#include "app/shell/job_panel.h"

#include "widgets/labels.h"

#include <QEvent>
#include <QGridLayout>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace pickglass {
namespace {

using namespace std::chrono_literals;

class JobRow : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(pickglass::JobRow)

public:
    explicit JobRow(Job* job)
        : job_(job), status_(plainLabel({}, "quiet")), bar_(new QProgressBar), close_(new QToolButton),
          details_(new QPushButton(tr("Show All…"))) {
        setFrameShape(QFrame::StyledPanel);
        bar_->setRange(0, 1000);
        bar_->setTextVisible(false);
        bar_->setFixedHeight(6);
        close_->setObjectName("cancelJob");
        close_->setIcon(icon("close"));
        close_->setAutoRaise(true);
        close_->setToolTip(tr("Cancel"));
        status_->setObjectName("jobStatus");
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(8, 2, 4, 6);
        layout->setSpacing(2);
        layout->addWidget(plainLabel(job->title()), 0, 0);
        layout->addWidget(close_, 0, 1);
        layout->addWidget(bar_, 1, 0, 1, 2);
        layout->addWidget(status_, 2, 0, 1, 2);
        layout->addWidget(details_, 3, 0, 1, 2, Qt::AlignLeft);
        details_->hide();

        connect(close_, &QToolButton::clicked, this, [this] { job_ ? job_->cancel() : deleteLater(); });
        connect(job, &Job::finished, this, [this] { showOutcome(*std::exchange(job_, nullptr)); });
        ticker_.callOnTimeout([this] { showProgress(); });
        ticker_.start(100ms);
        showProgress();
    }

private:
    void showProgress() {
        if (job_) {
            bar_->setValue(static_cast<int>(1000 * job_->fractionDone()));
            status_->setText(
                tr("%1 of %2 done").arg(job_->succeededCount() + job_->failures().size()).arg(job_->taskCount()));
        }
    }

    void showOutcome(const Job& job) {
        ticker_.stop();
        bar_->hide();
        close_->setToolTip(tr("Dismiss"));
        QStringList outcome{job.state() == Job::State::Cancelled
                                ? tr("Cancelled after %1 of %2").arg(job.succeededCount()).arg(job.taskCount())
                                : tr("%1 of %2 done").arg(job.succeededCount()).arg(job.taskCount())};
        const QStringList problems = job.failures() + job.warnings();
        if (problems.isEmpty()) {
            status_->setText(job.taskCount() == 0 ? tr("There was nothing to do") : outcome.front());
            QTimer::singleShot(4s, this, &QObject::deleteLater);
            return;
        }
        if (!job.failures().isEmpty()) {
            outcome << tr("%n failed", nullptr, static_cast<int>(job.failures().size()));
        }
        if (!job.warnings().isEmpty()) {
            outcome << tr("%n warning(s)", nullptr, static_cast<int>(job.warnings().size()));
        }
        const QString summary = outcome.join(tr(", "));
        status_->setText(summary + '\n' + problems.front());
        setRole(status_, "notice");
        details_->setVisible(problems.size() > 1);
        connect(details_, &QPushButton::clicked, this,
                [this, summary, problems] { showReport(window(), summary, problems); });
    }

    QPointer<Job> job_;
    QLabel* status_;
    QProgressBar* bar_;
    QToolButton* close_;
    QPushButton* details_;
    QTimer ticker_;
};

} // namespace

JobPanel::JobPanel(QWidget* parent) : QScrollArea(parent), rows_(new QVBoxLayout(new QWidget)) {
    rows_->setContentsMargins({});
    rows_->setSpacing(0);
    setWidget(rows_->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(0);
}

void JobPanel::watch(Job* job) {
    rows_->insertWidget(0, new JobRow(job));
}

bool JobPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)) {
        constexpr int tallest = 280;
        setFixedHeight(std::clamp(rows_->totalHeightForWidth(viewport()->width()), 0, tallest));
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace pickglass
