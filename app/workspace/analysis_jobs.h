#pragma once

#include "app/workspace/workspace.h"

#include <set>

class QPushButton;

namespace pickglass {

class AnalysisPage;

/// The jobs of one page's analysis: which specimens they have in hand, and on which they failed.
class AnalysisJobs : public QObject {
    Q_OBJECT

public:
    /// What stands in the place of a result.
    struct Absence {
        QString heading;
        QString advice;
    };

    AnalysisJobs(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {}

    const Job* start(const QString& title, const SpecimenIds& ids, const std::function<Task(const Specimen&)>& taskFor);
    [[nodiscard]] bool hasInHand(Id<Specimen> id) const { return inHand_.contains(id); }
    /// Why its last analysis failed; empty if it did not.
    [[nodiscard]] QString failureOf(Id<Specimen> id) const { return failures_.value(id.value); }
    /// For the current specimen, which has no result. `untried` is the page's word for one that nobody has analysed.
    [[nodiscard]] Absence absence(const Absence& untried) const;

signals:
    void changed();

private:
    Workspace& workspace_;
    std::multiset<Id<Specimen>> inHand_;
    QHash<qint64, QString> failures_;
};

/// The page's main button, which analyses the selected specimens as F5 does.
QPushButton* makeAnalyseButton(Workspace& workspace, AnalysisPage& page, const QString& text);

} // namespace pickglass
