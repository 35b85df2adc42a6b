#include "app/pages/knitting/chart_commands.h"

#include "app/pages/knitting/stitch_styles.h"
#include "engine/knitting/chart/chart_record.h"
#include "widgets/actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace pickglass::knitting {
namespace {

constexpr QLatin1StringView chartMimeType("application/x-pickglass-chart");

struct StitchKey {
    Qt::Key key;
    Paint paint;
};

/// What the face alone shows is typed as a front label, and so stays a guess.
const std::vector<StitchKey> stitchKeys{{Qt::Key_K, Instruction::Knit},
                                        {Qt::Key_P, Instruction::Purl},
                                        {Qt::Key_T, Instruction::Tuck},
                                        {Qt::Key_M, Instruction::Miss},
                                        {Qt::Key_U, Instruction::Stack},
                                        {Qt::Key_R, FrontLabel::VR},
                                        {Qt::Key_L, FrontLabel::VL},
                                        {Qt::Key_X, FrontLabel::XR},
                                        {Qt::Key_C, FrontLabel::XL},
                                        {Qt::Key_1, Yarn{0}},
                                        {Qt::Key_2, Yarn{1}},
                                        {Qt::Key_3, Yarn{2}},
                                        {Qt::Key_4, Yarn{3}}};

QString describePaint(const Paint& paint, QString LabelInfo::*part) {
    return std::visit(
        [part]<class Kind>(Kind kind) {
            if constexpr (std::is_same_v<Kind, Yarn>) {
                return ChartCommands::tr("Yarn %1").arg(kind.index + 1);
            } else {
                return infoOf(kind).*part;
            }
        },
        paint);
}

} // namespace

QString keyThatTypes(const Paint& paint) {

    const auto found = std::ranges::find_if(stitchKeys, [&](const StitchKey& typed) {
        const Instruction* instruction = std::get_if<Instruction>(&typed.paint);
        return typed.paint == paint || (instruction && Paint(frontOf(*instruction)) == paint);
    });
    return found == stitchKeys.end() ? QString() : QKeySequence(found->key).toString(QKeySequence::NativeText);
}

ChartCommands::ChartCommands(ChartSession& session, StitchGrid& grid) : QObject(&grid), session_(session), grid_(grid) {
    makeEditActions();
    makeTypingActions();
    makeReviewActions();
    connect(&grid, &StitchGrid::clearWanted, this, [this] { paint(grid_.selectedCells(), Instruction::Knit); });
}

QAction* ChartCommands::command(const char* name, const QString& text, const QKeySequence& key,
                                const std::function<Chart(const Chart&)>& change, const QString& iconName) {
    QAction* action = makeAction(this, name, text, iconName, key);
    return onTrigger(action, [this, action, change] {
        session_.workspace().attempt([&] { session_.edit(action->iconText(), change(session_.chart())); });
    });
}

void ChartCommands::makeEditActions() {
    toolBarActions_ = {
        onTrigger(makeAction(this, "copyCells", tr("&Copy the Cells"), "copy", QKeySequence::Copy), [this] { copy(); }),
        command(
            "pasteCells", tr("&Paste the Cells"), QKeySequence::Paste,
            [this](const Chart& chart) { return pasted(chart); }, "paste"),
        command(
            "repeatCells", tr("Repeat the Cells over the Chart"), Qt::CTRL | Qt::Key_D,
            [this](const Chart& chart) { return repeated(chart); }, "repeat"),
        command(
            "mirrorCells", tr("Mirror the Cells"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
            [this](const Chart& chart) {
                const cv::Rect area = grid_.selection();
                return area == chart.bounds() ? mirrored(chart) : tiled(chart, area, mirrored(cropped(chart, area)));
            },
            "mirror")};
    editActions_ = toolBarActions_;
    editActions_ << command("turnOver", tr("Other Bed, or Other Half on Top"), Qt::Key_O, [this](const Chart& chart) {
        return turnedOver(chart, grid_.selectedCells());
    }) << command("otherDistance", tr("Other Distance of the Move"), Qt::Key_D, [this](const Chart& chart) {
        return withOtherDistance(chart, grid_.selectedCells());
    }) << command("fitChart", tr("Fit My Chart to the Grid"), {}, [this](const Chart& chart) {
        return resized(chart, session_.patch()->grid());
    }) << onTrigger(makeAction(this, "discardChart", tr("Go Back to the Machine's Chart")), [this] {
        session_.discardOwnChart();
    });
}

void ChartCommands::makeTypingActions() {
    for (const StitchKey& typed : stitchKeys) {
        typingActions_ << onTrigger(
            makeAction(this, "typeStitch", describePaint(typed.paint, &LabelInfo::meaning), {}, typed.key),
            [this, &typed] { type(typed.paint); });
    }
}

void ChartCommands::makeReviewActions() {
    const QList<StitchMark> doubts{StitchMark::Doubtful, StitchMark::Repaired, StitchMark::Fault};
    QAction* accept =
        onTrigger(makeAction(this, "acceptCells", tr("&Accept the Cells and Go On"), "accept"), [=, this] {
            // A doubt's mark hides a guess's, and nobody may accept what they have not been shown.
            const cv::Mat1b marks = grid_.sheet().marks(grid_.selection());
            const bool wasGuess =
                *std::max_element(marks.begin(), marks.end()) == static_cast<uchar>(StitchMark::Guessed);
            session_.edit(tr("Accept the Cells"), accepted(session_.chart(), grid_.selectedCells(), wasGuess));
            goToNext(wasGuess ? QList{StitchMark::Guessed} : doubts);
        });
    accept->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    reviewActions_ = {
        onTrigger(makeAction(this, "nextDoubt", tr("&Next Doubtful Cell"), "down", Qt::Key_N),
                  [=, this] { goToNext(doubts); }),
        onTrigger(makeAction(this, "previousDoubt", tr("&Previous Doubtful Cell"), "up", Qt::SHIFT | Qt::Key_N),
                  [=, this] { goToNext(doubts, -1); }),
        onTrigger(makeAction(this, "nextGuess", tr("Next &Guess"), {}, Qt::Key_G),
                  [this] { goToNext({StitchMark::Guessed}); }),
        accept};
}

void ChartCommands::paint(std::span<const cv::Point> cells, const Paint& paint) {
    Chart chart = session_.chart();
    if (cells.empty()) {
        return;
    }
    if (const Yarn* yarn = std::get_if<Yarn>(&paint)) {
        if (chart.yarnType == YarnType::Single) {
            return;
        }
        chart.yarnColours = yarnColoursUpTo(chart, yarn->index + 1);
    }
    const QString where = cells.size() == 1 ? chart.placeOf(cells.front()) : tr("%1 cells").arg(cells.size());
    session_.edit(tr("Paint %1 (%2)").arg(describePaint(paint, &LabelInfo::name), where), painted(chart, cells, paint));
}

void ChartCommands::type(const Paint& paint) {
    this->paint(grid_.selectedCells(), paint);
    if (grid_.selection().area() == 1) {
        const cv::Point next = grid_.cursorCell() + cv::Point(1, 0);
        grid_.select(next, next);
    }
}

bool ChartCommands::goToNext(const QList<StitchMark>& marks, int direction) {
    const cv::Mat1b& cells = grid_.sheet().marks;
    const auto count = static_cast<int>(cells.total());
    const int start = (cells.rows - 1 - grid_.cursorCell().y) * cells.cols + grid_.cursorCell().x;
    for (int step = 1; step <= count; ++step) {
        const auto [course, wale] = std::div((start + count + direction * step) % count, cells.cols);
        if (const cv::Point cell(wale, cells.rows - 1 - course); marks.contains(StitchMark{cells(cell)})) {
            grid_.select(cell, cell);
            return true;
        }
    }
    return false;
}

void ChartCommands::copy() {
    auto* data = new QMimeData;
    data->setData(chartMimeType, QJsonDocument(chartToJson(cropped(session_.chart(), grid_.selection()))).toJson());
    QGuiApplication::clipboard()->setMimeData(data);
}

Chart ChartCommands::pasted(const Chart& chart) const {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(chartMimeType)) {
        throw Error(tr("Copy some cells of a chart first."));
    }
    const Chart piece = chartFromJson(QJsonDocument::fromJson(data->data(chartMimeType)).object());
    const cv::Rect area = grid_.selection();
    return tiled(chart, area.area() > 1 ? area : cv::Rect({area.x, area.br().y - piece.rows()}, piece.size()), piece);
}

Chart ChartCommands::repeated(const Chart& chart) const {
    const cv::Rect area = grid_.selection();
    // The repeats start beyond the bottom left corner, so that the selected cells stay where they are.
    const cv::Point start(area.x % area.width - area.width,
                          chart.rows() + area.height - (chart.rows() - area.br().y) % area.height);
    return tiled(chart, {start, cv::Point(chart.columns(), 0)}, cropped(chart, area));
}

} // namespace pickglass::knitting
