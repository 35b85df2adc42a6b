#include "app/shell/waiting_dialog.h"

#include "engine/core/text.h"
#include "engine/jobs/job.h"
#include "widgets/labels.h"

#include <QProgressDialog>
#include <QTimer>

namespace pickglass {

void waitFor(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work,
             const std::function<void(bool)>& whenEnded) {
    auto* dialog = new QProgressDialog(title, Text::tr("Cancel"), 0, 101, parent);
    dialog->open();
    const auto task = [work](const Progress& progress) -> Commit {
        work(progress);
        return nothingToCommit;
    };
    auto* job = new Job(title, {{title, task}}, dialog);
    auto* ticker = new QTimer(dialog);
    ticker->callOnTimeout([dialog, job] { dialog->setValue(qRound(100 * job->fractionDone())); });
    ticker->start(100);
    QObject::connect(dialog, &QProgressDialog::canceled, job, &Job::cancel);
    QObject::connect(job, &Job::finished, parent, [=] {
        ticker->stop();
        dialog->hide();
        dialog->deleteLater();
        whenEnded(job->succeededCount() == 1);
        if (!job->failures().isEmpty()) {
            showProblem(parent, job->failures().front());
        }
    });
}

} // namespace pickglass
