#include "app/cli/batch.h"
#include "engine/core/cube_colour.h"
#include "engine/core/text.h"
#include "engine/exports/motif_files.h"
#include "engine/io/cube_reader.h"
#include "engine/io/cube_writer.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/jobs/pixel_budget.h"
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

struct Scene {
    std::optional<PixelClaim> claim;
    Cube cube;
    io::Photograph photograph;
};

void readScene(Scene& scene, const QString& path, const io::CubeAdjustments& adjustments, const Progress& progress) {
    if (io::isCapturePath(path)) {
        const io::CaptureFiles files = io::findCapture(path);
        scene.claim.emplace(pixelsLike(io::countValues(files)), progress);
        scene.cube = io::readCube(files, adjustments, progress);
        scene.photograph.picture = trueColour(scene.cube, progress.part(0));
    } else if (adjustments.panel || adjustments.quarterTurns != 0) {
        throw Error(Text::tr("--panel and --turn are for cubes, and this is not one."));
    } else {
        const QByteArray file = io::readPictureFile(path);
        scene.claim.emplace(io::countPixels(file), progress);
        scene.photograph = io::decodePhotograph(file, progress);
        scene.cube = cubeOfPhotograph(scene.photograph.picture);
    }
}

QJsonObject segmentFile(const BatchItem& item, const SegmentRequest& flags, const Progress& progress) {
    const auto& [path, stem, run] = item;
    Scene scene;
    readScene(scene, path, flags.adjustments, progress.part(0.2));
    const motifs::Segmentation result = segment(scene.cube, flags.request, progress.part(0.7));
    const motifs::MotifExport what{scene.photograph.picture,
                                   flags.dpi ? Scale::fromDpi(*flags.dpi) : scene.photograph.scale,
                                   result.motifs,
                                   {},
                                   result.bands,
                                   scene.cube.wavelengths,
                                   toRecord(flags.request)};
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
    QStringList warnings = io::warningsAbout(scene.cube) << emptinessWarning(result.motifs);
    warnings.removeAll(QString());
    record["warnings"] = QJsonArray::fromStringList(warnings);
    if (!stem.isEmpty()) {
        writeMotifFiles(stem, what, progress.part(0.1));
        record["mask"] = stem + ".mask.png";
    }
    if (flags.cubeOutput != CubeOutput::None) {
        io::writeCube(stem + cubeSuffix, scene.cube,
                      flags.cubeOutput == CubeOutput::All ? scene.cube.usableBands(flags.request.excluded)
                                                          : result.bands,
                      progress.part(0));
    }
    return record;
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
