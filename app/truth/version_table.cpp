#include "app/truth/version_table.h"

#include "engine/evaluation/figures.h"
#include "widgets/actions.h"

#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass {

VersionTable::VersionTable(Workspace& workspace, const QString& analysis, MaskVersions& versions)
    : workspace_(workspace), versions_(versions), model_({tr("Version"), tr("Truth"), tr("F1"), tr("IoU")}),
      table_(makeTable(&model_, 0)), makeTruth_(new QPushButton(tr("Use as Truth"))),
      remove_(new QPushButton(icon("remove"), {})) {
    table_->setObjectName("versions");
    table_->setToolTip(
        tr("F1 and IoU are each version's agreement with the one on show, pixel by pixel. 1 is the same."));
    makeTruth_->setObjectName("useAsTruth");
    remove_->setToolTip(tr("Remove this version"));
    remove_->setAccessibleName(remove_->toolTip());
    auto* start = new QPushButton(tr("Start Mine"));
    start->setMenu(new QMenu(start));
    const QList<QAction*> starts{
        onTrigger(makeAction(this, "startBlank", tr("Blank: Nothing to Mark")), [this] { versions_.startBlank(); }),
        onTrigger(makeAction(this, "startFromResult", tr("From the Machine's Result")),
                  [this] { versions_.startFromResult(); }),
        onTrigger(makeAction(this, "startFromShown", tr("From the Version on Show")),
                  [this] { versions_.startFromShown(); })};
    start->menu()->addActions(starts);
    enableStarts_ = [this, starts, analysis] {
        const Specimen* specimen = workspace_.current();
        starts[0]->setEnabled(specimen);
        starts[1]->setEnabled(specimen && workspace_.project().runs().current(specimen->id, analysis));
        starts[2]->setEnabled(specimen && !versions_.showsOwn());
    };

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start, 1);
    buttons->addWidget(makeTruth_, 1);
    buttons->addWidget(remove_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table_);
    layout->addLayout(buttons);

    pause_.setSingleShot(true); // Not after every stroke of a busy hand.
    pause_.setInterval(250);
    pause_.callOnTimeout([this] { measureAgreement(); });
    connect(&versions, &MaskVersions::changed, this, &VersionTable::refresh);
    connect(&workspace.project().runs(), &RunStore::currentChanged, this, enableStarts_);
    connect(makeTruth_, &QPushButton::clicked, &versions, &MaskVersions::makeShownTheTruth);
    connect(remove_, &QPushButton::clicked, &versions, &MaskVersions::removeShown);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && versions_.all().at(chosen.first().top()) != versions_.shown()) {
                    versions_.show(versions_.all().at(chosen.first().top()).name);
                }
            });
    refresh();
}

void VersionTable::showEvent(QShowEvent* /*event*/) {
    pause_.start();
}

void VersionTable::refresh() {
    const Annotation shown = versions_.shown().value_or(Annotation());
    const bool isStored = shown.id != Id<Annotation>();
    makeTruth_->setEnabled(isStored && !shown.isTruth);
    remove_->setEnabled(isStored);
    enableStarts_();
    measurer_.cancel();
    agreement_.clear();
    fillRows();
    pause_.start();
}

void VersionTable::fillRows() {
    const std::vector<Annotation> all = versions_.all();
    std::vector<TextTable::Row> rows;
    for (const Annotation& version : all) {
        const bool isStored = version.id != Id<Annotation>();
        TextTable::Row& row =
            rows.emplace_back(TextTable::Row{{isStored ? version.name : tr("%1 (not begun)").arg(version.name)},
                                             {isStored && version.isTruth ? tr("yes") : QString()},
                                             {},
                                             {}});
        if (const auto found = agreement_.find(version.id); found != agreement_.end()) {
            // Two who both mark nothing agree entirely.
            row[2] = {evaluation::Figure{.value = found->second.f1().value_or(1)}.text(), 0};
            row[3] = {evaluation::Figure{.value = found->second.iou().value_or(1)}.text(), 0};
        }
    }
    model_.setRows(std::move(rows));
    if (const auto shown = std::ranges::find(all, versions_.shown()); shown != all.end()) {
        table_->selectRow(static_cast<int>(shown - all.begin()));
    }
}

void VersionTable::measureAgreement() {
    const Annotation shown = versions_.shown().value_or(Annotation());
    if (!isVisible() || shown.id == Id<Annotation>() || versions_.all().size() < 2) {
        return;
    }
    workspace_.attempt([&] {
        std::map<Id<Annotation>, MaskTiles> masks;
        for (const Annotation& version : workspace_.project().annotations().versions(shown.specimen, shown.analysis)) {
            masks[version.id] = workspace_.project().annotations().tiles(version.id);
        }
        measurer_.start(
            [masks, id = shown.id, size = workspace_.current()->size()](const Progress& progress) {
                const cv::Mat1b reference = unpackMask(masks.at(id), size, progress);
                std::map<Id<Annotation>, evaluation::Confusion> agreement;
                for (const auto& [other, tiles] : masks) {
                    if (other != id) {
                        agreement[other] = evaluation::comparePixels(unpackMask(tiles, size, progress), reference);
                    }
                }
                return agreement;
            },
            [this](const auto& agreement) {
                agreement_ = agreement;
                fillRows();
            });
    });
}

} // namespace pickglass
