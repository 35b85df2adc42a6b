#include "app/cli/batch.h"
#include "app/cli/inspection_json.h"
#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/defects/record.h"
#include "engine/io/claimed_photograph.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "engine/project/journal.h"

#include <QJsonDocument>

namespace pickglass::cli {
namespace {

constexpr QLatin1StringView maskSuffix(".mask.png");
constexpr QLatin1StringView heatSuffix(".heat.png");
constexpr QLatin1StringView evidenceSuffix(".evidence.json");

struct InspectRequest {
    defects::InspectionOptions options;
    std::optional<double> dpi;
    std::optional<cv::Rect> region;
    cv::Size cardSize;
    cv::Mat flatField;
    bool writesHeat = false;
    bool writesEvidence = false;
};

Parameters flagsOf(InspectRequest& request) {
    Parameters parameters = parametersOf(request.options);
    parameters.push_back(dpiParameter(request.dpi));
    return parameters;
}

void addInspectFlags(QCommandLineParser& parser) {
    InspectRequest defaults;
    addJournalFlag(parser);
    parser.addOption(
        {"out", Text::tr("Writes STEM.mask.png here for each picture: defects white on black."), Text::tr("folder")});
    addPresetFlag(parser);
    addParameterFlags(parser, flagsOf(defaults));
    parser.addOptions({
        {"region", Text::tr("Inspects only this rectangle of the upright picture, in pixels."), "x,y,width,height"},
        {"flat-field", Text::tr("Evens out the light by this picture of a blank card."), Text::tr("file")},
        {"heat",
         Text::tr("Also writes STEM.heat.png, at half size; a strength of 1 is %1.").arg(defects::heatPerStrength)},
        {"evidence",
         Text::tr("Also writes STEM.evidence.json: the period curves, blocks, distances and trees of GLCM-JSD.")},
    });
}

InspectRequest readRequest(const QCommandLineParser& parser) {
    InspectRequest request;
    readPresetFlag(parser, defects::analysisKey, parametersOf(request.options));
    readParameterFlags(parser, flagsOf(request));
    request.region = readRectangleFlag(parser, "region");
    if (parser.isSet("flat-field")) {
        io::namingFile(parser.value("flat-field"), [&] {
            const cv::Mat card = io::decodePhotograph(io::readPictureFile(parser.value("flat-field"))).picture;
            request.cardSize = card.size();
            request.flatField = measureFlatField(card);
        });
    }
    request.writesHeat = parser.isSet("heat");
    request.writesEvidence = parser.isSet("evidence");
    if ((request.writesHeat || request.writesEvidence) && !parser.isSet("out")) {
        throw Error(Text::tr("--heat and --evidence need --out."));
    }
    return request;
}

QJsonObject inspectFile(const BatchItem& item, const InspectRequest& request, const Progress& progress) {
    const auto& [path, stem, run] = item;
    io::ClaimedPhotograph photograph(path, request.dpi, progress.part(0.1));
    cv::Mat& picture = photograph.picture;
    if (!request.flatField.empty()) {
        if (picture.size() != request.cardSize) {
            throw Error(Text::tr("It is %1 × %2 pixels, but the flat-field picture is %3 × %4.")
                            .arg(picture.cols)
                            .arg(picture.rows)
                            .arg(request.cardSize.width)
                            .arg(request.cardSize.height));
        }
        picture = applyFlatField(picture, request.flatField, progress.part(0));
    }
    const defects::Inspection inspection =
        defects::inspect(picture, request.region, request.options, progress.part(0.9));

    QJsonObject record = describeInspection(inspection, photograph.scale);
    if (run) {
        *run = {defects::analysisKey,
                toRecord(request.options),
                pack(toRecord(inspection)),
                {.scale = photograph.scale, .region = request.region},
                request.flatField.empty() ? QByteArray() : io::encodePng(request.flatField)};
    }
    if (request.writesEvidence) {
        const QJsonObject evidence =
            describeEvidence(defects::gatherEvidence(picture, inspection.cloth, request.options));
        io::writeFile(stem + evidenceSuffix, QJsonDocument(evidence).toJson(QJsonDocument::Compact),
                      io::Durability::Cached);
    }
    if (request.writesHeat) {
        io::writeFile(stem + heatSuffix, io::encodePng(inspection.heat), io::Durability::Cached);
    }
    if (!stem.isEmpty()) {
        io::writeFile(stem + maskSuffix, io::encodePng(inspection.mask), io::Durability::Cached);
        record["mask"] = stem + maskSuffix;
    }
    return record;
}

ExitStatus runInspect(const QCommandLineParser& parser) {
    const InspectRequest request = readRequest(parser);
    return runBatch(parser, {{maskSuffix, heatSuffix, evidenceSuffix},
                             parser.values("flat-field"),
                             toRecord(request.options),
                             [&](const BatchItem& item, const Progress& progress) {
                                 return inspectFile(item, request, progress);
                             }});
}

} // namespace

Command inspectCommand() {
    return {"inspect",
            Text::tr("Finds the defects in photographs of cloth."),
            Text::tr("PICTURE..."),
            Text::tr("Each line says whether the cloth is \"defective\" and lists its \"defects\".\n"
                     "Example: pickglass-cli inspect roll-7/*.jpg --out results --dpi 300"),
            addInspectFlags,
            runInspect};
}

} // namespace pickglass::cli
