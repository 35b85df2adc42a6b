#pragma once

#include "engine/core/progress.h"

#include <QByteArray>
#include <QDateTime>
#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

class QPainter;
class QRectF;

/// What a report says, whatever the analysis. Every string is plain text, and is never read as markup.
namespace pickglass::report {

struct Heading {
    QString text;
    bool isMinor = false;
};

struct Paragraph {
    QString text;
    bool isSmall = false;
};

/// Labels and their values, in two columns. One without a value is left out.
struct Facts {
    std::vector<std::pair<QString, QString>> entries;
};

struct Table {
    struct Column {
        QString heading;
        double share = 1; ///< Of the width.
        bool isNumber = false;
    };
    std::vector<Column> columns;
    std::vector<QStringList> rows;
};

/// The verdict, in a frame.
struct Banner {
    enum class Mood { Neutral, Good, Bad };
    QString text;
    QString detail;
    Mood mood = Mood::Neutral;
};

/// A picture or a diagram as wide as the text, in the page's units of 1/96 inch.
struct Drawing {
    double height = 0;
    std::function<void(QPainter&, const QRectF&)> paint;
};

using Block = std::variant<Heading, Paragraph, Facts, Table, Banner, Drawing>;
using Blocks = std::vector<Block>;

/// Composes `count` sections side by side, and appends them in their order.
void appendSections(Blocks& blocks, int count, const Progress& progress, const std::function<Blocks(int)>& compose);

struct Laboratory {
    QString name;
    QString address;
    QByteArray logo; ///< A PNG, or empty.
};

/// What makes a report more than a draft.
struct Issue {
    QString number;
    QString authoriser;
};

struct Report {
    Laboratory laboratory;
    QString title;
    std::optional<Issue> issue;
    QString replaces; ///< The number of the report that this corrects.
    QString reasonForCorrection;
    QString operatorName;
    QDateTime time;
    Facts item;
    Blocks results;
    QString remarks;
};

} // namespace pickglass::report
