#include "app/pages/pilling/session/tray_view.h"

#include "app/workspace/file_dialogs.h"
#include "widgets/canvas/pyramid.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QScopedValueRollback>

namespace pickglass::pilling {
namespace {

constexpr int untestedColumn = 1; // After the specimens' numbers.

} // namespace

TrayView::TrayView(SessionDesk& desk) : desk_(desk) {
    setObjectName("tray");
    setAccessibleName(tr("Specimens by stages"));
    setModel(&model_);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAcceptDrops(true);
    setIconSize({30, 24});
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(30);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(76);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(&desk, &SessionDesk::changed, this, &TrayView::showSheet);
    const auto choose = [this](const QModelIndex& index) {
        if (!isShowing_ && index.isValid()) {
            desk_.choose(placeAt(index));
        }
    };
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, choose);
    connect(this, &QTableView::clicked, this, choose);
}

grades::Place TrayView::placeAt(const QModelIndex& index) const {
    const std::vector<int>& stages = desk_.sheet()->session().stages;
    return index.column() == untestedColumn
               ? grades::untestedPlace
               : grades::Place{stages.at(std::max(0, index.column() - untestedColumn - 1)), index.row() + 1};
}

TextTable::Cell TrayView::cellAt(const SessionSheet& sheet, grades::Place place) {
    TextTable::Cell cell;
    QStringList given;
    for (const Assessment& assessment : sheet.standing(place, desk_.attribute())) {
        given << (sheet.isOpen(place, desk_.attribute()) ? grades::text(assessment.grade) : "•");
    }
    cell.text = given.join("  ");
    if (const Specimen* photograph = sheet.photographAt(place)) {
        QIcon& thumbnail = thumbnails_[photograph->id];
        if (thumbnail.isNull()) {
            desk_.workspace().attempt([&] {
                thumbnail = QPixmap::fromImage(asQImage(desk_.workspace().project().thumbnail(photograph->id)).copy());
            });
        }
        cell.decoration = thumbnail;
    }
    return cell;
}

void TrayView::showSheet() {
    const QScopedValueRollback showing(isShowing_, true);
    const SessionSheet* sheet = desk_.sheet();
    if (!sheet) {
        return;
    }
    const GradingSession& session = sheet->session();
    QStringList headings{attributeLabel(desk_.attribute()), session.stageText(grades::untestedPlace.stage)};
    std::vector<TextTable::Row> rows;
    for (int piece = 1; piece <= session.pieces; ++piece) {
        rows.push_back(
            {{tr("Specimen %1").arg(piece)}, piece == 1 ? cellAt(*sheet, grades::untestedPlace) : TextTable::Cell()});
    }
    for (const int stage : session.stages) {
        headings << session.stageText(stage);
        for (int piece = 1; piece <= session.pieces; ++piece) {
            rows[piece - 1].push_back(cellAt(*sheet, {stage, piece}));
        }
    }
    if (std::exchange(headings_, headings) != headings) {
        model_.setHeadings(headings);
    }
    model_.setRows(rows);
    const grades::Place place = desk_.cursor();
    const auto stageIndex = static_cast<int>(std::ranges::find(session.stages, place.stage) - session.stages.begin());
    const bool staysInColumn = place == grades::untestedPlace && currentIndex().column() == untestedColumn;
    const QModelIndex index =
        staysInColumn ? currentIndex()
                      : model_.index(place.piece - 1,
                                     place == grades::untestedPlace ? untestedColumn : untestedColumn + 1 + stageIndex);
    selectionModel()->setCurrentIndex(index,
                                      desk_.place() ? QItemSelectionModel::ClearAndSelect : QItemSelectionModel::Clear);
}

void TrayView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!ask::localPaths(*event->mimeData()).isEmpty());
}

void TrayView::dragMoveEvent(QDragMoveEvent* event) {
    event->accept();
}

void TrayView::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QModelIndex index = indexAt(event->position().toPoint());
    emit filesDropped(ask::localPaths(*event->mimeData()), index.isValid() ? placeAt(index) : desk_.cursor());
}

} // namespace pickglass::pilling
