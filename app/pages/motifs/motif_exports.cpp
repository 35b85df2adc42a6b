#include "app/pages/motifs/motif_exports.h"

#include "engine/core/text.h"
#include "engine/exports/motif_files.h"
#include "engine/io/cube_writer.h"
#include "engine/io/files.h"
#include "engine/io/output_names.h"
#include "engine/motifs/record.h"

namespace pickglass::motifs {
namespace {

/// With `drawn`, the motifs are the pieces of that mask.
void startExport(Workspace& workspace, const MotifExport& what, const std::optional<MaskTiles>& drawn,
                 const QString& parent, const QString& suffix) {
    const Specimen& specimen = *workspace.current();
    const QString name = io::safeFileName(specimen.name);
    const QString folder = io::unusedPath(parent + '/' + name + ' ' + io::safeFileName(suffix));
    const auto write = [=, files = workspace.project().folder()](const Progress& progress) -> Commit {
        MotifExport complete = what;
        complete.picture = files.picture(specimen, progress.part(0.2));
        complete.scale = specimen.scale;
        for (const Piece& piece :
             drawn ? piecesOf(unpackMask(*drawn, specimen.size(), progress)) : std::vector<Piece>()) {
            complete.motifs.push_back({piece});
        }
        io::makeFolder(folder);
        writeMotifFiles(folder + '/' + name, complete, progress.part(0.8));
        return nothingToCommit;
    };
    workspace.startJob(Text::tr("Exporting to “%1”").arg(QDir(folder).dirName()), {{specimen.name, write}});
}

} // namespace

void exportMotifs(Workspace& workspace, const ShownMotifs& shown, const std::vector<bool>& kept,
                  const std::vector<double>& wavelengths, const QString& parent) {
    startExport(workspace,
                {.motifs = shown.result.motifs,
                 .kept = kept,
                 .bands = shown.result.bands,
                 .wavelengths = wavelengths,
                 .settings = shown.run.options},
                {}, parent, Text::tr("motifs"));
}

void exportTruthAsMotifs(Workspace& workspace, const QString& parent) {
    workspace.attempt([&] {
        const std::optional<Annotation> truth =
            workspace.project().annotations().truth(workspace.current()->id, analysisKey);
        if (!truth) {
            throw Error(
                Text::tr("This specimen has no truth yet. Under Annotate, start from the result and correct it."));
        }
        startExport(workspace, {.settings = {{"method", "drawn"}}}, workspace.project().annotations().tiles(truth->id),
                    parent, Text::tr("motifs, truth by %1").arg(truth->name));
    });
}

void exportCube(Workspace& workspace, const std::shared_ptr<const Cube>& cube, const Bands& bands,
                const QString& headerPath) {
    const QString stem = headerPath.endsWith(".hdr", Qt::CaseInsensitive) ? headerPath.chopped(4) : headerPath;
    // The dialog asked only about the header, and an original may be beside it.
    if (std::ranges::any_of(QStringList{".hdr", ".dat", ".raw"},
                            [&](const QString& suffix) { return QFileInfo::exists(stem + suffix); })) {
        emit workspace.problem(Text::tr(
            "There is a cube of this name already, and Pickglass never writes over one. Choose another name."));
        return;
    }
    workspace.startJob(Text::tr("Writing the cube"),
                       {{QFileInfo(headerPath).fileName(), [=](const Progress& progress) -> Commit {
                             io::writeCube(stem, *cube, bands, progress);
                             return nothingToCommit;
                         }}});
}

} // namespace pickglass::motifs
