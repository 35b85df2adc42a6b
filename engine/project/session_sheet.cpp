#include "engine/project/session_sheet.h"

namespace pickglass {
namespace {

bool isSamePerson(const QString& one, const QString& other) {
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

bool isInUse(Project& project, const Placement& placement) {
    const GradingSession& session = project.sessions()[placement.session];
    const grades::Place place = placement;
    return !placement.removed && !session.removed && !project.specimens()[placement.specimen].removed &&
           (session.has(place) || place == grades::untestedPlace);
}

} // namespace

SessionSheet::SessionSheet(Project& project, Id<GradingSession> id)
    : session_(project.sessions()[id]), operatorName_(project.history().operatorName()), results_{session_, {}} {
    if (session_.sample && !project.samples()[*session_.sample].removed) {
        sample_ = project.samples()[*session_.sample];
    }
    for (const Id<Placement> placementId : project.placements().everIn(id)) {
        if (const Placement& placement = project.placements()[placementId]; isInUse(project, placement)) {
            photographs_[placement] = project.specimens()[placement.specimen];
        }
    }
    for (const auto& [place, specimen] : photographs_) {
        if (wasDisclosed(project, specimen.id)) {
            seen_.emplace(place, grades::Attribute::Pilling);
        }
    }
    for (const Id<Assessment> assessmentId : project.assessments().everIn(id)) {
        const Assessment& assessment = project.assessments()[assessmentId];
        if (isOwn(assessment) && !isOutdated(assessment)) { // Withdrawing a grade does not hide what it revealed.
            seen_.emplace(assessment, assessment.attribute);
        }
        if (!assessment.removed) {
            assessments_.push_back(assessment);
            std::vector<Assessment>& latest = latest_[{assessment, assessment.attribute}];
            std::erase_if(latest,
                          [&](const Assessment& old) { return isSamePerson(old.observer, assessment.observer); });
            latest.push_back(assessment);
        }
    }
    gatherMarks();
}

void SessionSheet::gatherMarks() {
    std::map<QString, QString> spellings;
    std::map<std::pair<Cell, QString>, double> blindGrades;
    for (const Assessment& assessment : assessments_) {
        const QString& observer =
            spellings.try_emplace(assessment.observer.toCaseFolded(), assessment.observer).first->second;
        if (assessment.isBlind && !isOutdated(assessment)) {
            blindGrades.try_emplace({{assessment, assessment.attribute}, observer}, assessment.grade);
        }
    }
    for (const grades::Place place : session_.places()) {
        for (const grades::Attribute attribute : session_.attributes()) {
            for (const Assessment& assessment : standing(place, attribute)) {
                const QString& observer = spellings[assessment.observer.toCaseFolded()];
                const auto blind = blindGrades.find({{place, attribute}, observer});
                results_.marks.push_back({place, attribute, observer, assessment.grade,
                                          blind == blindGrades.end() ? std::nullopt : std::optional(blind->second)});
            }
        }
    }
}

std::optional<grades::Requirement> SessionSheet::requirement() const {
    if (!sample_ || !sample_->lowestPillingGrade) {
        return std::nullopt;
    }
    return grades::Requirement{*sample_->lowestPillingGrade, sample_->pillingStage};
}

const Specimen* SessionSheet::photographAt(grades::Place place) const {
    const auto found = photographs_.find(place);
    return found == photographs_.end() ? nullptr : &found->second;
}

bool SessionSheet::isOutdated(const Assessment& assessment) const {
    const Specimen* shown = photographAt(assessment);
    return assessment.photograph && (!shown || shown->id != assessment.photograph);
}

bool SessionSheet::isOwn(const Assessment& assessment) const {
    return isSamePerson(assessment.observer, operatorName_);
}

std::vector<Assessment> SessionSheet::standing(grades::Place place, grades::Attribute attribute) const {
    const auto found = latest_.find({place, attribute});
    std::vector<Assessment> latest = found == latest_.end() ? std::vector<Assessment>() : found->second;
    std::erase_if(latest, [this](const Assessment& assessment) { return isOutdated(assessment); });
    return latest;
}

std::optional<Assessment> SessionSheet::latestOwn(grades::Place place, grades::Attribute attribute) const {
    if (const auto found = latest_.find({place, attribute}); found != latest_.end()) {
        for (const Assessment& assessment : found->second) {
            if (isOwn(assessment)) {
                return assessment;
            }
        }
    }
    return std::nullopt;
}

bool SessionSheet::hasOwnGrade(grades::Place place, grades::Attribute attribute) const {
    const std::optional<Assessment> own = latestOwn(place, attribute);
    return own && !isOutdated(*own);
}

bool SessionSheet::isOpen(grades::Place place, grades::Attribute attribute) const {
    return !session_.isBlind || seen_.contains({place, attribute}) ||
           std::ssize(standing(place, attribute)) >= session_.observers;
}

grades::Results SessionSheet::visibleResults() const {
    grades::Results visible = results_;
    std::erase_if(visible.marks, [this](const grades::Mark& mark) { return !isOpen(mark.place, mark.attribute); });
    return visible;
}

Assessment SessionSheet::draft(grades::Place place, grades::Attribute attribute, double grade,
                               bool isOfPhotograph) const {
    Assessment assessment{place, {}, session_.id, attribute, operatorName_, grade};
    if (const Specimen* shown = photographAt(place); shown && isOfPhotograph) {
        assessment.photograph = shown->id;
    }
    assessment.isBlind = !isOpen(place, attribute);
    if (const std::optional<Assessment> before = latestOwn(place, attribute)) {
        assessment.amends = before->grade;
    }
    assessment.time = QDateTime::currentDateTimeUtc();
    return assessment;
}

std::optional<Placement> placementOf(Project& project, Id<Specimen> specimen) {
    for (const Id<Placement> id : project.placements().everOf(specimen)) {
        if (isInUse(project, project.placements()[id])) {
            return project.placements()[id];
        }
    }
    return std::nullopt;
}

bool wasDisclosed(Project& project, Id<Specimen> specimen) {
    return std::ranges::any_of(project.disclosures().everOf(specimen), [&](Id<Disclosure> id) {
        return isSamePerson(project.disclosures()[id].observer, project.history().operatorName());
    });
}

std::vector<Placement> placing(Project& project, Id<GradingSession> session,
                               const std::map<grades::Place, Id<Specimen>>& wanted) {
    std::set<Id<Specimen>> moving;
    for (const auto& [place, specimen] : wanted) {
        moving.insert(specimen);
    }
    std::vector<Placement> changes = project.placements().where([&](const Placement& old) {
        return moving.contains(old.specimen) || (old.session == session && wanted.contains(old));
    });
    for (Placement& displaced : changes) {
        displaced.removed = true;
    }
    for (const auto& [place, specimen] : wanted) {
        changes.push_back({place, {}, session, specimen});
    }
    return changes;
}

} // namespace pickglass
