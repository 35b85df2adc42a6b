#include "app/truth/mask_versions.h"

namespace pickglass {

MaskVersions::MaskVersions(Workspace& workspace, MaskAnalysis analysis, MaskEditor& editor)
    : workspace_(workspace), analysis_(std::move(analysis)), store_(workspace.project().annotations()),
      editor_(editor) {
    connect(&workspace, &Workspace::currentChanged, this, &MaskVersions::follow);
    connect(&workspace, &Workspace::operatorChanged, this, &MaskVersions::showOwn);
    connect(&loader_, &Preview::failed, &workspace, &Workspace::problem);
    connect(&starter_, &Preview::failed, &workspace, &Workspace::problem);
    connect(&editor, &MaskEditor::edited, this,
            [this](const QString& text, const MaskChange& change) { store(text, own(), change); });
    connect(&store_.records(), &CatalogueSignals::changed, this, [this](qint64 id) {
        const Annotation& version = store_.records()[{id}];
        if (version.specimen == specimen_ && version.analysis == analysis_.key) {
            emit changed();
        }
    });
    connect(&store_, &AnnotationStore::painted, this, [this](Id<Annotation> id, const MaskTiles& tiles) {
        const Annotation& version = store_.records()[id];
        if (version.specimen != specimen_ || version.analysis != analysis_.key || version.name != shownName_) {
            return;
        }
        constexpr size_t mostAtOnce = 128; // More would hold up the window.
        if (tiles.empty() || tiles.size() > mostAtOnce || loader_.isBusy() || version.removed) {
            load();
        } else {
            editor_.showTiles(tiles);
        }
    });
    follow();
}

void MaskVersions::setActive(bool isActive) {
    if (std::exchange(isActive_, isActive) != isActive) {
        load();
    }
}

std::vector<Annotation> MaskVersions::all() const {
    if (!specimen_) {
        return {};
    }
    std::vector<Annotation> versions = store_.versions(*specimen_, analysis_.key);
    if (std::ranges::count(versions, workspace_.operatorName(), &Annotation::name) == 0) {
        versions.push_back(store_.draft(*specimen_, analysis_.key, workspace_.operatorName()));
    }
    return versions;
}

Annotation MaskVersions::own() const {
    const std::vector<Annotation> versions = all();
    return *std::ranges::find(versions, workspace_.operatorName(), &Annotation::name);
}

std::optional<Annotation> MaskVersions::shown() const {
    const std::vector<Annotation> versions = all();
    const auto found = std::ranges::find(versions, shownName_, &Annotation::name);
    return found == versions.end() ? std::nullopt : std::optional(*found);
}

void MaskVersions::show(const QString& name) {
    if (std::exchange(shownName_, name) != name) {
        load();
    }
    emit changed();
}

void MaskVersions::follow() {
    const auto specimen = workspace_.current() ? std::optional(workspace_.current()->id) : std::nullopt;
    if (std::exchange(specimen_, specimen) == specimen) {
        return;
    }
    starter_.cancel();
    // Whoever is drawing on one specimen after another must not be shown their colleagues' work unasked.
    const std::optional<Annotation> truth = specimen ? store_.truth(*specimen, analysis_.key) : std::nullopt;
    const bool keepsToOwn = !truth || (isActive_ && showsOwn()) || own().id != Id<Annotation>();
    shownName_ = keepsToOwn ? workspace_.operatorName() : truth->name;
    load();
    emit changed();
}

void MaskVersions::load() {
    loader_.cancel();
    editor_.setMask({});
    const std::optional<Annotation> version = shown();
    if (!isActive_ || !version) {
        return;
    }
    workspace_.attempt([&] {
        loader_.start(
            [tiles = store_.tiles(version->id), size = workspace_.project().specimens()[version->specimen].size()](
                const Progress& progress) { return Pyramid::ofClasses(unpackMask(tiles, size, progress), progress); },
            [this](const Pyramid& mask) { editor_.setMask(mask); });
    });
}

void MaskVersions::store(const QString& text, const Annotation& version, const MaskChange& change) {
    const auto id = std::make_shared<Id<Annotation>>(version.id);
    const bool isNew = version.id == Id<Annotation>();
    const auto save = [&store = store_, id, version](const MaskTiles& tiles, bool isRemoved) {
        Annotation record = store.records().contains(*id) ? store.records()[*id] : version;
        record.removed = isRemoved;
        *id = store.save(record, tiles).id;
    };
    const bool isStored = workspace_.perform(
        text, [save, after = change.after] { save(after, false); },
        [save, isNew, before = change.before] { save(before, isNew); }, version.specimen);
    if (!isStored) {
        load();
    }
}

void MaskVersions::replaceOwn(const QString& text, const MaskTiles& tiles) {
    showOwn();
    workspace_.attempt([&] { store(text, own(), changeBetween(store_.tiles(own().id), tiles)); });
}

void MaskVersions::startBlank() {
    replaceOwn(tr("Start Blank"), {});
}

void MaskVersions::startFromShown() {
    workspace_.attempt([&] { replaceOwn(tr("Start from Another Version"), store_.tiles(shown().value_or(own()).id)); });
}

void MaskVersions::startFromResult() {
    Project& project = workspace_.project();
    ClassNumbers numbers;
    for (const MaskClass& kind : project.classesOf(analysis_.key)) {
        numbers[kind.id] = kind.number;
    }
    workspace_.attempt([&] {
        starter_.start(
            [packed = project.runs().output(*project.runs().current(*specimen_, analysis_.key)), numbers,
             review = reviewOf(project, *workspace_.current(), analysis_.key),
             maskOf = analysis_.reviewedMask](const Progress& progress) {
                return packMask(maskOf(unpack(packed, progress), review, numbers), progress);
            },
            [this](const MaskTiles& tiles) { replaceOwn(tr("Start from the Result"), tiles); });
    });
}

void MaskVersions::makeShownTheTruth() {
    std::vector<Annotation> versions = store_.versions(*specimen_, analysis_.key);
    for (Annotation& version : versions) {
        version.isTruth = version.name == shownName_;
    }
    workspace_.edit(tr("Choose the Truth"), store_.records(), versions);
}

void MaskVersions::removeShown() {
    Annotation version = shown().value_or(own());
    const auto save = [&store = store_, version](bool isRemoved) mutable {
        version.removed = isRemoved;
        store.save(version, {});
    };
    workspace_.perform(tr("Remove Version"), std::bind_front(save, true), std::bind_front(save, false),
                       version.specimen);
    showOwn();
}

} // namespace pickglass
