#include "app/cli/batch.h"
#include "engine/core/cube_colour.h"
#include "engine/core/pixel_budget.h"
#include "engine/core/text.h"
#include "engine/exports/motif_files.h"
#include "engine/io/claimed_photograph.h"
#include "engine/io/cube_reader.h"
#include "engine/io/cube_writer.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/motifs/record.h"
#include "engine/project/journal.h"

#include <QJsonArray>

namespace pickglass::cli {
namespace {

enum class CubeOutput { None, Selected, All };
constexpr QLatin1StringView cubeSuffix(".cube");

struct SegmentRequest {
    motifs::Request request;
    io::CubeAdjustments adjustments;
    std::optional<double> dpi;
    CubeOutput cubeOutput = CubeOutput::None;
};

Parameters flagsOf(SegmentRequest& flags) {
    Parameters parameters = parametersOf(flags.request.options);
    parameters.insert(parameters.end(),
                      {dpiParameter(flags.dpi),
                       {"turn",
                        {},
                        {},
                        Text::tr("Quarter turns clockwise for a cube, beyond the one that a Specim IQ's gets."),
                        numberField(flags.adjustments.quarterTurns, {0, 3})},
                       {"write-cube",
                        {},
                        {},
                        Text::tr("Also writes the corrected bands as STEM.cube.hdr and .dat."),
                        choiceField(flags.cubeOutput, {{"none", {}}, {"selected", {}}, {"all", {}}})}});
    return parameters;
}

void addSegmentFlags(QCommandLineParser& parser) {
    SegmentRequest defaults;
    addJournalFlag(parser);
    parser.addOption(
        {"out",
         Text::tr("Writes STEM.png with alpha, STEM.mask.png, STEM.svg, STEM.json and the folder STEM.motifs here."),
         Text::tr("folder")});
    addPresetFlag(parser);
    addParameterFlags(parser, flagsOf(defaults));
    parser.addOptions(
        {{"region", Text::tr("Searches only this rectangle of the upright picture, in pixels."), "x,y,width,height"},
         {"panel", Text::tr("Corrects a cube by the white panel in this rectangle."), "x,y,width,height"},
         {"exclude", Text::tr("Leaves out these bands, such as 1-8,190-204."), Text::tr("bands")},
         {"bands", Text::tr("Uses these bands in place of the selected ones."), Text::tr("bands")}});
}

QJsonObject segmentScene(const BatchItem& item, const Cube& cube, const io::Photograph& photograph,
                         const SegmentRequest& flags, const Progress& progress) {
    const auto& [path, stem, run] = item;
    const motifs::Segmentation result = segment(cube, flags.request, progress.part(0.9));
    const motifs::MotifExport what{photograph.picture, photograph.scale, result.motifs,          {},
                                   result.bands,       cube.wavelengths, toRecord(flags.request)};
    if (run) {
        *run = {motifs::analysisKey,
                toRecord(flags.request),
                pack(toRecord(result, flags.request)),
                {.scale = what.scale,
                 .region = flags.request.region,
                 .cubeTurns = flags.adjustments.quarterTurns,
                 .panel = flags.adjustments.panel,
                 .excludedBands = bandsText(flags.request.excluded)}};
    }
    QJsonObject record = describeMotifs(what);
    QStringList warnings = io::warningsAbout(cube) << emptinessWarning(result.motifs);
    if (!flags.request.excluded.empty() && flags.request.excluded.back() >= cube.bandCount()) {
        warnings
            << Text::tr("--exclude takes band numbers, and this has only the bands 1 to %1.").arg(cube.bandCount());
    }
    warnings.removeAll(QString());
    record["warnings"] = QJsonArray::fromStringList(warnings);
    if (!stem.isEmpty()) {
        writeMotifFiles(stem, what, progress.part(0.1));
        record["mask"] = stem + ".mask.png";
    }
    if (flags.cubeOutput != CubeOutput::None) {
        io::writeCube(stem + cubeSuffix, cube,
                      flags.cubeOutput == CubeOutput::All ? cube.usableBands(flags.request.excluded) : result.bands,
                      progress.part(0));
    }
    return record;
}

QJsonObject segmentFile(const BatchItem& item, const SegmentRequest& flags, const Progress& progress) {
    if (io::isCapturePath(item.path)) {
        const io::CaptureFiles files = io::findCapture(item.path);
        const PixelClaim claim(pixelsLike(io::countValues(files)), progress);
        const Cube cube = io::readCube(files, flags.adjustments, progress.part(0.2));
        return segmentScene(
            item, cube,
            {trueColour(cube, progress.part(0)), flags.dpi ? std::optional(Scale::fromDpi(*flags.dpi)) : std::nullopt},
            flags, progress.part(0.8));
    }
    if (flags.adjustments.panel || flags.adjustments.quarterTurns != 0) {
        throw Error(Text::tr("--panel and --turn are for cubes, and this is not one."));
    }
    const io::ClaimedPhotograph photograph(item.path, flags.dpi, progress.part(0.2));
    return segmentScene(item, cubeOfPhotograph(photograph.picture), photograph, flags, progress.part(0.8));
}

ExitStatus runSegment(const QCommandLineParser& parser) {
    SegmentRequest flags;
    readPresetFlag(parser, motifs::analysisKey, parametersOf(flags.request.options));
    readParameterFlags(parser, flagsOf(flags));
    flags.request.region = readRectangleFlag(parser, "region");
    flags.adjustments.panel = readRectangleFlag(parser, "panel");
    flags.request.excluded = bandsFromText(parser.value("exclude"));
    flags.request.chosen = bandsFromText(parser.value("bands"));
    if (flags.cubeOutput != CubeOutput::None && !parser.isSet("out")) {
        throw Error(Text::tr("--write-cube needs --out."));
    }
    return runBatch(
        parser, {motifs::motifFileSuffixes() << cubeSuffix + ".hdr" << cubeSuffix + ".dat",
                 {},
                 toRecord(flags.request),
                 [&](const BatchItem& item, const Progress& progress) { return segmentFile(item, flags, progress); }});
}

} // namespace

Command segmentCommand() {
    return {"segment",
            Text::tr("Cuts the motifs out of hyperspectral cubes and photographs."),
            Text::tr("CAPTURE..."),
            Text::tr("A capture is a Specim IQ folder, an ENVI header or data file, or a photograph.\n"
                     "Example: pickglass-cli segment silk/2027-01-03_004 --out motifs"),
            addSegmentFlags,
            runSegment};
}

} // namespace pickglass::cli
