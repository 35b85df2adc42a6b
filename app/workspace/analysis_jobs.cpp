#include "app/workspace/analysis_jobs.h"

#include "app/workspace/analysis_page.h"

#include <QPushButton>

namespace pickglass {

const Job* AnalysisJobs::start(const QString& title, const SpecimenIds& ids,
                               const std::function<Task(const Specimen&)>& taskFor) {
    std::vector<Task> tasks;
    for (const Id<Specimen> id : ids) {
        tasks.push_back(taskFor(workspace_.project().specimens()[id]));
        inHand_.insert(id);
        failures_.remove(id.value);
    }
    const Job* job = workspace_.startJob(title, std::move(tasks));
    connect(job, &Job::taskFailed, this, [this, ids](int index, const QString& message) {
        failures_[ids[index].value] = message;
        emit changed();
    });
    connect(job, &Job::finished, this, [this, ids] {
        for (const Id<Specimen> id : ids) {
            inHand_.erase(inHand_.find(id));
        }
        emit changed();
    });
    emit changed();
    return job;
}

AnalysisJobs::Absence AnalysisJobs::absence(const Absence& untried) const {
    const Specimen* specimen = workspace_.current();
    if (!specimen) {
        return {tr("No specimen"), tr("Import photographs or captures, and their results appear here.")};
    }
    if (const QString failure = failureOf(specimen->id); !failure.isEmpty()) {
        return {tr("It could not be analysed"), failure};
    }
    return hasInHand(specimen->id) ? Absence{tr("Working…"), {}} : untried;
}

QPushButton* makeAnalyseButton(Workspace& workspace, AnalysisPage& page, const QString& text) {
    auto* button = new QPushButton;
    button->setObjectName("analyse");
    button->setToolTip(QKeySequence(Qt::Key_F5).toString(QKeySequence::NativeText));
    setRole(button, "primary");
    const auto followSelection = [button, text, &workspace] {
        const size_t selected = workspace.selection().size();
        button->setEnabled(selected > 0);
        button->setText(selected > 1 ? AnalysisJobs::tr("%1 (%L2 selected)").arg(text).arg(selected) : text);
    };
    followSelection();
    QObject::connect(&workspace, &Workspace::selectionChanged, button, followSelection);
    QObject::connect(button, &QPushButton::clicked, &page,
                     [&page, &workspace] { page.analyse(workspace.selection()); });
    return button;
}

} // namespace pickglass
