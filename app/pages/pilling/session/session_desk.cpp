#include "app/pages/pilling/session/session_desk.h"

namespace pickglass::pilling {

SessionDesk::SessionDesk(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    Project& project = workspace.project();
    announcement_.setSingleShot(true); // A step may change hundreds of records.
    announcement_.callOnTimeout([this] {
        if (const SessionSheet* open = sheet()) {
            for (const auto& [place, specimen] : std::map(open->photographs())) {
                emit workspace_.resultsChanged(specimen.id);
            }
        }
        followSpecimen();
    });
    for (const CatalogueSignals* records : std::initializer_list<const CatalogueSignals*>{
             &project.sessions(), &project.placements(), &project.assessments(), &project.disclosures(),
             &project.samples(), &project.specimens()}) {
        connect(records, &CatalogueSignals::changed, this, &SessionDesk::invalidate);
    }
    connect(&project.placements(), &CatalogueSignals::changed, this,
            [&](qint64 id) { emit workspace.resultsChanged(workspace.project().placements()[{id}].specimen); });
    connect(&project.disclosures(), &CatalogueSignals::changed, this,
            [&](qint64 id) { emit workspace.resultsChanged(workspace.project().disclosures()[{id}].specimen); });
    connect(&project.assessments(), &CatalogueSignals::changed, this,
            [this](qint64 id) { showAssessed(workspace_.project().assessments()[{id}]); });
    connect(&project.runs(), &RunStore::currentChanged, &announcement_, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::currentChanged, this, &SessionDesk::followSpecimen);
    connect(&workspace, &Workspace::operatorChanged, this, [this] {
        invalidate();
        if (!isAway_ && sheet()) { // The next observer starts at their own first missing grade.
            open(sheet()->session().id);
        }
        emit changed();
    });
}

void SessionDesk::invalidate() {
    sheet_.reset();
    announcement_.start();
}

const SessionSheet* SessionDesk::sheet() {
    if (sheet_) {
        return &*sheet_;
    }
    Catalogue<GradingSession>& sessions = workspace_.project().sessions();
    if (!session_ || sessions[*session_].removed) {
        const std::vector<GradingSession> all = sessions.all();
        session_ = all.empty() ? std::nullopt : std::optional(all.back().id);
    }
    if (!session_) {
        return nullptr;
    }
    const GradingSession& session = sheet_.emplace(workspace_.project(), *session_).session();
    if (!session.has(place_) && place_ != grades::untestedPlace) {
        place_ = session.places().front();
    }
    if (std::ranges::count(session.attributes(), attribute_) == 0) {
        attribute_ = grades::Attribute::Pilling;
    }
    return &*sheet_;
}

void SessionDesk::followSpecimen() {
    const Specimen* specimen = workspace_.current();
    const auto shown = specimen ? std::optional(specimen->id) : std::nullopt;
    const bool isAnother = std::exchange(followed_, shown) != shown;
    const std::optional<Placement> placement = shown ? placementOf(workspace_.project(), *shown) : std::nullopt;
    if (placement && (isAnother || isAway_)) {
        session_ = placement->session;
        place_ = *placement;
        sheet_.reset();
        isAway_ = false;
    } else if (isAnother) {
        isAway_ = shown.has_value();
    } else if (const Specimen* wanted = sheet() && !isAway_ ? sheet()->photographAt(place_) : nullptr;
               wanted && wanted->id != shown) {
        emit workspace_.specimenWanted(wanted->id);
    }
    emit changed();
}

void SessionDesk::open(Id<GradingSession> session) {
    session_ = session;
    sheet_.reset();
    place_ = grades::untestedPlace;
    attribute_ = grades::Attribute::Pilling;
    if (!advance()) {
        choose(sheet()->session().places().front());
    }
}

void SessionDesk::choose(grades::Place place) {
    place_ = place;
    isAway_ = false;
    if (const Specimen* photograph = sheet()->photographAt(place)) {
        emit workspace_.specimenWanted(Id<Specimen>(photograph->id));
    }
    emit changed();
}

void SessionDesk::choose(grades::Attribute attribute) {
    attribute_ = attribute;
    emit changed();
}

bool SessionDesk::advance() {
    const SessionSheet& open = *sheet();
    // A stage is finished before the next, since its specimens may have to go back on the machine.
    std::vector<std::pair<grades::Place, grades::Attribute>> order;
    for (const int stage : open.session().stages) {
        for (const grades::Attribute attribute : open.session().attributes()) {
            for (int piece = 1; piece <= open.session().pieces; ++piece) {
                order.emplace_back(grades::Place{stage, piece}, attribute);
            }
        }
    }
    const auto here = std::ranges::find(order, std::pair(place_, attribute_));
    std::ranges::rotate(order, here == order.end() ? order.begin() : here + 1);
    const auto next =
        std::ranges::find_if(order, [&](const auto& cell) { return !open.hasOwnGrade(cell.first, cell.second); });
    if (next == order.end()) {
        return false;
    }
    attribute_ = next->second;
    choose(next->first);
    return true;
}

/// Undoing a grade leads back to it.
void SessionDesk::showAssessed(const Assessment& assessment) {
    if (assessment.removed && !workspace_.project().sessions()[assessment.session].removed) {
        session_ = assessment.session;
        attribute_ = assessment.attribute;
        choose(grades::Place(assessment));
    }
}

bool SessionDesk::record(const Assessment& assessment) {
    if (!workspace_.edit(assessment.amends ? tr("Amend the Grade") : tr("Grade"), workspace_.project().assessments(),
                         {assessment})) {
        return false;
    }
    if (assessment.amends || !advance()) {
        emit changed();
    }
    return true;
}

void SessionDesk::fill(Id<GradingSession> session, const std::map<grades::Place, Id<Specimen>>& photographs) {
    Project& project = workspace_.project();
    if (workspace_.edit(tr("Fill the Table"), project.placements(), placing(project, session, photographs))) {
        SpecimenIds ids;
        for (const auto& [place, id] : photographs) {
            ids.push_back(id);
        }
        followSpecimen();
        emit filled(ids);
    }
}

std::vector<grades::Place> emptyPlaces(const SessionSheet& sheet, grades::Place first) {
    std::vector<grades::Place> places = sheet.session().places();
    places.insert(places.begin(), grades::untestedPlace);
    std::erase_if(places, [&](grades::Place place) { return place < first || sheet.photographAt(place); });
    return places;
}

} // namespace pickglass::pilling
