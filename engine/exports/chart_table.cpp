#include "engine/exports/chart_table.h"

#include "engine/core/text.h"
#include "engine/knitting/chart/conversion.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace pickglass::knitting {
namespace {

// These are read back, and so are never translated.
constexpr std::array setHeadings{"Front labels", "Complete labels", "Machine instructions"};
constexpr QLatin1StringView coloursHeading("Yarn colours");

/// "FK", "fk", "0", "XR+?" for a guess, or "FK/2" for the second yarn.
struct TypedStitch {
    std::array<int, 3> numbers{-1, -1, -1}; ///< In each set of labels; -1 if it is none of that set's.
    bool isBareNumber = false;
    bool isGuessed = false;
    int yarn = 0; ///< From 1; 0 if none is given.

    [[nodiscard]] int numberIn(LabelSet set) const { return numbers[static_cast<size_t>(set)]; }
    [[nodiscard]] bool isLabel() const { return std::ranges::max(numbers) >= 0; }
};

QString essenceOf(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).toUpper().replace(u'−', '-').removeIf([](QChar character) {
        return character.isSpace() || character == '(' || character == ')';
    });
}

/// The label's number in each set, by its name's essence and by that number.
const QHash<QString, TypedStitch>& knownLabels() {
    static const QHash<QString, TypedStitch> known = [] {
        QHash<QString, TypedStitch> labels;
        for (const LabelSet set : allLabelSets) {
            for (int number = 0; const LabelInfo& label : labelsIn(set)) {
                labels[essenceOf(label.name)].numbers[static_cast<size_t>(set)] = number;
                labels[QString::number(number)].numbers[static_cast<size_t>(set)] = number;
                ++number;
            }
        }
        return labels;
    }();
    return known;
}

TypedStitch parseStitch(const QString& text) {
    static const QRegularExpression form(R"(\A(.*?)(\?)?(?:/([1-4]))?\z)");
    const QRegularExpressionMatch parts = form.match(essenceOf(text));
    bool isBareNumber = false;
    const int bare = parts.captured(1).toInt(&isBareNumber);
    return {knownLabels().value(isBareNumber ? QString::number(bare) : parts.captured(1)).numbers, isBareNumber,
            parts.hasCaptured(2), parts.captured(3).toInt()};
}

/// At the end of each row, and in the columns before the chart's first.
void trimEmptyCells(std::vector<io::TableRow>& rows) {
    qsizetype margin = std::numeric_limits<qsizetype>::max();
    for (io::TableRow& row : rows) {
        while (row.cells.constLast().isEmpty()) {
            row.cells.removeLast();
        }
        margin =
            std::min<qsizetype>(margin, std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin());
    }
    for (io::TableRow& row : rows) {
        row.cells.remove(0, margin);
    }
}

class ChartSheet {
public:
    explicit ChartSheet(std::vector<io::TableRow> rows) {
        trimEmptyCells(rows);
        const auto header = std::ranges::find_if(rows, [this](const io::TableRow& row) { return isHeader(row); });
        auto first = header != rows.end() ? header + 1 : std::ranges::find_if(rows, [this](const auto& row) {
            return 2 * std::ranges::count_if(row.cells, [this](auto& cell) { return stitchOf(cell).isLabel(); }) >
                   row.cells.size();
        });
        while (header == rows.end() && first != rows.begin() && first != rows.end() &&
               isMistypedCourse(first[-1], *first)) {
            --first;
        }
        titles_.assign(rows.begin(), first);
        grid_.assign(first, rows.end());
        if (header != rows.end()) {
            takeCourseNumbers();
        }
        width_ = static_cast<int>(header != rows.end() ? header->cells.size() - 1 : widestRow());
    }

    /// To choose among the separators.
    [[nodiscard]] qsizetype labelCount() const {
        qsizetype count = 0;
        for (const io::TableRow& row : grid_) {
            count += std::ranges::count_if(row.cells, [this](const QString& cell) { return stitchOf(cell).isLabel(); });
        }
        return count;
    }

    [[nodiscard]] ImportedChart read(std::optional<LabelSet> ifUnknown) const {
        if (labelCount() == 0) {
            throw Error(Text::tr("The table holds no chart: its cells must be the names or numbers of labels."));
        }
        const Chart blank({width_, static_cast<int>(grid_.size())}); // Refuses a size past the limit.
        const std::vector<TypedStitch> typed = typedStitches();
        refuseNumbersAmongNames(typed);
        const LabelSet set = setOf(typed, ifUnknown);
        cv::Mat1b labels(blank.size());
        for (int index = 0; index < std::ssize(typed); ++index) {
            if (typed[index].numberIn(set) < 0) {
                const io::TableRow& row = grid_[index / width_];
                throw Error(Text::tr("Line %1, wale %2: “%3” is not in the set “%4”.")
                                .arg(QString::number(row.line), QString::number(index % width_ + 1),
                                     row.cells[index % width_].left(40), titleOf(set)));
            }
            labels.data[index] = static_cast<uchar>(typed[index].numberIn(set));
        }
        const bool hasYarns = std::ranges::any_of(typed, &TypedStitch::yarn);
        Chart chart = chartFrom(labels, set, hasYarns ? std::optional(YarnType::Multiple) : std::nullopt);
        chart.yarnColours = yarnColours();
        for (auto cell = typed.begin(); Stitch & stitch : chart.stitches()) {
            stitch.yarn = static_cast<uchar>(std::max(0, cell->yarn - 1));
            stitch.isGuessed = cell++->isGuessed || stitch.isGuessed;
        }
        return {chart, set};
    }

private:
    const TypedStitch& stitchOf(const QString& text) const {
        const auto found = parsed_.constFind(text);
        return found != parsed_.constEnd() ? *found : *parsed_.insert(text, parseStitch(text));
    }

    /// It must be refused, and not pass for a title.
    [[nodiscard]] bool isMistypedCourse(const io::TableRow& row, const io::TableRow& below) const {
        return row.cells.size() == below.cells.size() &&
               std::ranges::any_of(row.cells, [this](const QString& cell) { return stitchOf(cell).isLabel(); });
    }

    /// A corner that is no label, and the wales' numbers from either side.
    [[nodiscard]] bool isHeader(const io::TableRow& row) const {
        const qsizetype wales = row.cells.size() - 1;
        bool ascends = wales > 0 && !stitchOf(row.cells.front()).isLabel();
        bool descends = ascends;
        for (int wale = 1; wale <= wales; ++wale) {
            ascends = ascends && row.cells[wale].toInt() == wale;
            descends = descends && row.cells[wale].toInt() == wales + 1 - wale;
        }
        return ascends || descends;
    }

    /// A sheet may have been sorted, and course 1 belongs at the bottom.
    void takeCourseNumbers() {
        std::ranges::stable_sort(grid_, std::greater(), [](const io::TableRow& row) { return row.cells[0].toInt(); });
        for (int expected = grid_.empty() ? 0 : grid_.front().cells[0].toInt(); io::TableRow & row : grid_) {
            misnumberedLine_ =
                row.cells.takeFirst().toInt() != expected-- && !misnumberedLine_ ? row.line : misnumberedLine_;
        }
    }

    [[nodiscard]] qsizetype widestRow() const {
        qsizetype widest = 0;
        for (const io::TableRow& row : grid_) {
            widest = std::max(widest, row.cells.size());
        }
        return widest;
    }

    [[nodiscard]] std::vector<TypedStitch> typedStitches() const {
        if (misnumberedLine_ > 0) {
            throw Error(Text::tr("Line %1: a course's number is missing or repeated.").arg(misnumberedLine_));
        }
        std::vector<TypedStitch> typed;
        for (const io::TableRow& row : grid_) {
            if (row.cells.size() != width_) {
                throw Error(Text::tr("Line %1 has %2 stitches, but the chart is %3 wide.")
                                .arg(row.line)
                                .arg(row.cells.size())
                                .arg(width_));
            }
            std::ranges::transform(row.cells, std::back_inserter(typed), [this](auto& cell) { return stitchOf(cell); });
        }
        return typed;
    }

    /// They are what is left of the numbering, and would be read as stitches.
    void refuseNumbersAmongNames(std::span<const TypedStitch> typed) const {
        const auto number = std::ranges::find_if(typed, &TypedStitch::isBareNumber);
        const auto isName = [](const TypedStitch& stitch) { return stitch.isLabel() && !stitch.isBareNumber; };
        if (number != typed.end() && std::ranges::any_of(typed, isName)) {
            throw Error(
                Text::tr(
                    "Line %1 has a number among the labels' names. Number both the wales and the courses, or neither.")
                    .arg(grid_[(number - typed.begin()) / width_].line));
        }
    }

    [[nodiscard]] const io::TableRow* titled(const QString& heading) const {
        const auto found = std::ranges::find(titles_, essenceOf(heading),
                                             [](const io::TableRow& row) { return essenceOf(row.cells.front()); });
        return found == titles_.end() ? nullptr : &*found;
    }

    [[nodiscard]] LabelSet setOf(std::span<const TypedStitch> typed, std::optional<LabelSet> ifUnknown) const {
        for (const LabelSet set : allLabelSets) {
            if (titled(setHeadings[static_cast<size_t>(set)])) {
                return set;
            }
        }
        if (std::ranges::any_of(typed, &TypedStitch::isBareNumber)) {
            return ifUnknown ? *ifUnknown : throw UnknownLabelSet();
        }
        return std::ranges::max(allLabelSets, {}, [&](LabelSet set) {
            return std::ranges::count_if(typed, [set](const TypedStitch& stitch) { return stitch.numberIn(set) >= 0; });
        });
    }

    [[nodiscard]] std::vector<cv::Vec3b> yarnColours() const {
        std::vector<cv::Vec3b> colours;
        const io::TableRow* row = titled(coloursHeading);
        for (const QString& text : row ? row->cells.mid(1, mostYarns) : QStringList()) {
            const QByteArray rgb = QByteArray::fromHex(text.toLatin1());
            if (rgb.size() != 3) {
                throw Error(Text::tr("Line %1: a yarn's colour is written like #A03020.").arg(row->line));
            }
            colours.emplace_back(rgb[0], rgb[1], rgb[2]);
        }
        return colours;
    }

    std::vector<io::TableRow> titles_;
    std::vector<io::TableRow> grid_;
    int width_ = 0;
    int misnumberedLine_ = 0;
    mutable QHash<QString, TypedStitch> parsed_;
};

} // namespace

std::vector<io::CsvRow> tableOfChart(const Chart& chart, LabelSet set, const Provenance& provenance) {
    std::vector<io::CsvRow> rows{io::CsvRow(1, QString(setHeadings[static_cast<size_t>(set)]))};
    if (!provenance.title.isEmpty()) {
        rows.emplace_back(1, Text::tr("Chart: %1").arg(provenance.title));
    }
    for (const QString& caution : cautionsFor(chart, provenance)) {
        rows.push_back({caution});
    }
    for (const cv::Vec3b& colour : chart.yarnColours) {
        (&colour == chart.yarnColours.data() ? rows.emplace_back(1, QString(coloursHeading)) : rows.back())
            .emplace_back('#' + QString(QByteArray(reinterpret_cast<const char*>(colour.val), 3).toHex().toUpper()));
    }
    io::CsvRow& header = rows.emplace_back(1, Text::tr("Course"));
    for (int wale = 1; wale <= chart.columns(); ++wale) {
        header.emplace_back(QString::number(wale));
    }
    for (int y = 0; y < chart.rows(); ++y) {
        io::CsvRow& row = rows.emplace_back(1, QString::number(chart.courseOf({0, y})));
        for (int x = 0; x < chart.columns(); ++x) {
            const Stitch& stitch = chart[{x, y}];
            row.emplace_back(labelsIn(set)[stitch.label(set)].name +
                             (set == LabelSet::Instructions && stitch.isGuessed ? "?" : "") +
                             (chart.yarnType == YarnType::Multiple ? QString("/%1").arg(stitch.yarn + 1) : QString()));
        }
    }
    return rows;
}

ImportedChart chartFromTable(const std::vector<std::vector<io::TableRow>>& readings,
                             std::optional<LabelSet> ifUnknown) {
    ChartSheet best({});
    for (const std::vector<io::TableRow>& rows : readings) {
        if (ChartSheet sheet(rows); sheet.labelCount() > best.labelCount()) {
            best = std::move(sheet);
        }
    }
    return best.read(ifUnknown);
}

} // namespace pickglass::knitting
