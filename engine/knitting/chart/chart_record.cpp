#include "engine/knitting/chart/chart_record.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QJsonArray>
#include <QtEndian>

namespace pickglass::knitting {
namespace {

/// Front label, complete label, instruction, yarn, confidence, and flags: 1 for guessed, 2 for repaired.
constexpr int bytesPerStitch = 6;

} // namespace

QJsonObject chartToJson(const Chart& chart) {
    std::vector<uchar> bytes;
    for (const Stitch& stitch : chart.stitches()) {
        bytes.insert(bytes.end(), {static_cast<uchar>(stitch.front), static_cast<uchar>(stitch.complete),
                                   static_cast<uchar>(stitch.instruction), stitch.yarn, stitch.confidence,
                                   static_cast<uchar>((stitch.isGuessed ? 1 : 0) + (stitch.isRepaired ? 2 : 0))});
    }
    QJsonArray colours;
    for (const cv::Vec3b& colour : chart.yarnColours) {
        colours << QJsonArray{colour[0], colour[1], colour[2]};
    }
    return {{"wales", chart.columns()},
            {"courses", chart.rows()},
            {"several_yarns", chart.yarnType == YarnType::Multiple},
            {"yarn_colours", colours},
            {"stitches", QString::fromLatin1(qCompress(bytes.data(), std::ssize(bytes), 1).toBase64())}};
}

Chart chartFromJson(const QJsonObject& record) {
    Chart chart({record["wales"].toInt(), record["courses"].toInt()});
    chart.yarnType = record["several_yarns"].toBool() ? YarnType::Multiple : YarnType::Single;
    for (const QJsonValue colour : record["yarn_colours"].toArray()) {
        chart.yarnColours.emplace_back(colour[0].toInt(), colour[1].toInt(), colour[2].toInt());
    }
    const auto require = [](bool isSound) {
        if (!isSound) {
            throw Error(Text::tr("The stored chart is damaged."));
        }
    };
    const QByteArray packed = QByteArray::fromBase64(record["stitches"].toString().toLatin1());
    const qsizetype length = bytesPerStitch * std::ssize(chart.stitches());
    require(packed.size() > 4 && qFromBigEndian<quint32>(packed.data()) == length); // What it would grow to.
    const QByteArray bytes = qUncompress(packed);
    require(bytes.size() == length && chart.yarnColours.size() <= mostYarns);
    for (const auto* at = reinterpret_cast<const uchar*>(bytes.data()); Stitch & stitch : chart.stitches()) {
        require(at[0] < frontLabelCount && at[1] < completeLabelCount && at[2] < instructionCount &&
                at[3] < mostYarns && at[4] <= 100);
        stitch = {FrontLabel{at[0]}, CompleteLabel{at[1]}, Instruction{at[2]}, at[3], at[4],
                  (at[5] & 1U) != 0, (at[5] & 2U) != 0};
        at += bytesPerStitch;
    }
    return chart;
}

} // namespace pickglass::knitting
