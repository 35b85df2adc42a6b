#include "app/shell/specimen_panel.h"

#include "app/shell/specimen_delegate.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QSettings>
#include <QVBoxLayout>

namespace pickglass {
namespace {

// Work goes on where it stopped.
constexpr QLatin1StringView lastProjectKey("layout/project");
constexpr QLatin1StringView lastSpecimenKey("layout/specimen");

} // namespace

SpecimenPanel::SpecimenPanel(Workspace& workspace, SpecimenModel::StatusOf statusOf, QWidget* parent)
    : QWidget(parent), workspace_(workspace), model_(workspace.project(), std::move(statusOf)), search_(new QLineEdit),
      tone_(new QComboBox), list_(new QListView), count_(plainLabel({}, "quiet")) {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("Searches names, samples, customers, orders, lots and colours"));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    tone_->setObjectName("statusFilter");
    tone_->setAccessibleName(tr("Status"));
    tone_->addItem(tr("Any status"));
    for (const auto& [tone, label] :
         {std::pair(Tone::Bad, tr("Flawed")), std::pair(Tone::Good, tr("Sound")),
          std::pair(Tone::Doubtful, tr("To check")), std::pair(Tone::Neutral, tr("Not analysed"))}) {
        tone_->addItem(label, QVariant::fromValue(tone));
    }
    tone_->addItem(tr("To confirm"));
    filter_.setSourceModel(&model_);
    list_->setObjectName("specimens");
    list_->setModel(&filter_);
    list_->setItemDelegate(new SpecimenDelegate(this));
    list_->setUniformItemSizes(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    count_->setContentsMargins(8, 3, 8, 3);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 5, 6, 5);
    header->setSpacing(4);
    header->addWidget(search_, 1);
    header->addWidget(tone_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(list_, 1);
    layout->addWidget(count_);

    makeActions();
    connect(search_, &QLineEdit::textChanged, this, &SpecimenPanel::applyFilter);
    connect(search_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    connect(tone_, &QComboBox::currentIndexChanged, this, &SpecimenPanel::applyFilter);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SpecimenPanel::publishSelection);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        workspace_.setCurrent(index.isValid() ? std::optional(model_.idAt(filter_.mapToSource(index).row()))
                                              : std::nullopt);
    });
    connect(&filter_, &QAbstractItemModel::rowsInserted, this, &SpecimenPanel::showCount);
    connect(&filter_, &QAbstractItemModel::rowsRemoved, this, &SpecimenPanel::showCount);
    connect(&workspace, &Workspace::specimenWanted, this, &SpecimenPanel::showSpecimen);
    connect(&workspace, &Workspace::nextWanted, this, [this] { step(1); });
    connect(&workspace, &Workspace::resultsChanged, &model_, &SpecimenModel::refresh);
    connect(&model_, &SpecimenModel::renamed, this, [this](Id<Specimen> id, const QString& name) {
        workspace_.editSpecimens(tr("Rename"), {id}, [&](Specimen& specimen) { specimen.name = name; });
    });
    publishSelection();
    const Id<Specimen> last{QSettings().value(lastSpecimenKey).toLongLong()};
    if (QSettings().value(lastProjectKey) == workspace.project().folder().path() && model_.indexOf(last).isValid()) {
        showSpecimen(last);
    } else {
        step(0);
    }
}

SpecimenPanel::~SpecimenPanel() {
    QSettings().setValue(lastProjectKey, workspace_.project().folder().path());
    QSettings().setValue(lastSpecimenKey, workspace_.current() ? workspace_.current()->id.value : 0);
}

void SpecimenPanel::makeActions() {
    auto* sampleMenu = new QMenu(tr("Assign to Sa&mple"), this);
    sampleMenu->setIcon(icon("samples"));
    connect(sampleMenu, &QMenu::aboutToShow, this, [this, sampleMenu] { fillSampleMenu(*sampleMenu); });
    onSelection_ = {
        onTrigger(makeAction(this, "rename", tr("Re&name"), {}, Qt::Key_F2),
                  [this] { list_->edit(list_->currentIndex()); }),
        sampleMenu->menuAction(),
        onTrigger(makeAction(this, "remove", tr("Remove from Pro&ject"), "remove", QKeySequence::Delete),
                  [this] { removeSelected(); }),
    };
    onSelection_.last()->setShortcutContext(Qt::WidgetShortcut); // Elsewhere, Delete must not cost a specimen.
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(onSelection_);
    navigation_ = {
        onTrigger(makeAction(this, "previous", tr("Pre&vious Specimen"), {}, Qt::Key_PageUp), [this] { step(-1); }),
        onTrigger(makeAction(this, "next", tr("Ne&xt Specimen"), {}, Qt::Key_PageDown), [this] { step(1); }),
        onTrigger(makeAction(this, "selectAll", tr("Select &All Listed"), {}, QKeySequence::SelectAll),
                  [this] { list_->selectAll(); }),
        onTrigger(makeAction(this, "find", tr("&Search"), "search", QKeySequence::Find),
                  [this] {
                      search_->setFocus();
                      search_->selectAll();
                  }),
    };
}

void SpecimenPanel::addActionsTo(const Menus& menus) {
    menus.edit->addActions(navigation_.mid(2));
    menus.specimen->addActions(navigation_.first(2) + onSelection_);
}

void SpecimenPanel::fillSampleMenu(QMenu& menu) {
    menu.clear();
    const auto addChoice = [&](const QString& label, std::optional<Id<Sample>> sample) {
        menu.addAction(withoutMnemonic(label), this, [this, sample] {
            workspace_.editSpecimens(tr("Assign to Sample"), workspace_.selection(),
                                     [&](Specimen& specimen) { specimen.sample = sample; });
        });
    };
    addChoice(tr("No sample"), {});
    const std::vector<Sample> samples = workspace_.project().samples().all();
    constexpr size_t mostListed = 25; // The Samples window has them all.
    for (size_t shown = 0; shown < std::min(mostListed, samples.size()); ++shown) {
        addChoice(samples[samples.size() - 1 - shown].name, samples[samples.size() - 1 - shown].id);
    }
}

void SpecimenPanel::showSpecimen(Id<Specimen> id) {
    if (!filter_.mapFromSource(model_.indexOf(id)).isValid()) {
        search_->clear();
        tone_->setCurrentIndex(0);
    }
    list_->selectionModel()->setCurrentIndex(filter_.mapFromSource(model_.indexOf(id)),
                                             QItemSelectionModel::ClearAndSelect);
}

void SpecimenPanel::applyFilter() {
    filter_.setFilter(search_->text(),
                      tone_->currentData().isValid() ? std::optional(tone_->currentData().value<Tone>()) : std::nullopt,
                      tone_->currentIndex() == tone_->count() - 1);
    if (!list_->currentIndex().isValid()) {
        workspace_.setCurrent({});
        step(0);
    }
    publishSelection();
}

void SpecimenPanel::step(int rows) {
    if (filter_.rowCount() > 0) {
        const int row = std::clamp(list_->currentIndex().row() + rows, 0, filter_.rowCount() - 1);
        list_->selectionModel()->setCurrentIndex(filter_.index(row, 0), QItemSelectionModel::ClearAndSelect);
    }
}

void SpecimenPanel::removeSelected() {
    const SpecimenIds ids = workspace_.selection();
    Project& project = workspace_.project();
    const bool holdsWork = std::ranges::any_of(ids, [&](Id<Specimen> id) {
        return !project.verdicts().everOf(id).empty() || !project.confirmations().everOf(id).empty() ||
               !project.annotations().records().everOf(id).empty() || !project.charts().everOf(id).empty() ||
               !project.placements().everOf(id).empty();
    });
    if (holdsWork && !confirm(this,
                              tr("Remove %n specimen(s), with their verdicts, masks, grades or charts, from the "
                                 "project? Undo brings them "
                                 "back only until the project is closed.",
                                 nullptr, static_cast<int>(ids.size())),
                              tr("Remove"))) {
        return;
    }
    const int row = list_->selectionModel()->selection().constFirst().top();
    list_->selectionModel()->clear(); // Or each removal would show the next specimen, which is about to go too.
    workspace_.editSpecimens(tr("Remove %n Specimen(s)", nullptr, static_cast<int>(ids.size())), ids,
                             [](Specimen& specimen) { specimen.removed = true; });
    step(row + 1);
}

void SpecimenPanel::publishSelection() {
    SpecimenIds ids;
    for (const QModelIndex& index : list_->selectionModel()->selection().indexes()) {
        ids.push_back(model_.idAt(filter_.mapToSource(index).row()));
    }
    std::sort(ids.begin(), ids.end());
    for (QAction* action : onSelection_) {
        action->setEnabled(!ids.empty());
    }
    workspace_.setSelection(std::move(ids));
    showCount();
}

void SpecimenPanel::showCount() {
    QString text = filter_.rowCount() == model_.rowCount()
                       ? tr("%n specimen(s)", nullptr, model_.rowCount())
                       : tr("%1 of %n specimen(s) match", nullptr, model_.rowCount()).arg(filter_.rowCount());
    if (workspace_.selection().size() > 1) {
        text = tr("%1, %2 selected").arg(text).arg(workspace_.selection().size());
    }
    count_->setText(text);
}

} // namespace pickglass
