#include "app/pages/motifs/cube_source.h"

#include "engine/project/linked_cubes.h"

namespace pickglass::motifs {

CubeSource::CubeSource(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, &CubeSource::follow);
    connect(&loader_, &Preview::failed, this, [this](const QString& message) {
        problem_ = message;
        emit changed();
    });
}

void CubeSource::setActive(bool isActive) {
    isActive_ = isActive;
    follow();
}

void CubeSource::follow() {
    const Specimen* specimen = isActive_ ? workspace_.current() : nullptr;
    const QString wanted = specimen ? QString::number(specimen->id.value) + specimen->file + specimen->cube : QString();
    if (std::exchange(loaded_, wanted) == wanted) {
        return;
    }
    loader_.cancel();
    cube_.reset();
    problem_.clear();
    emit changed();
    if (specimen) {
        loader_.start(
            [folder = workspace_.project().folder(), specimen = *specimen](const Progress& progress) {
                return std::make_shared<const Cube>(cubeOf(folder, specimen, progress));
            },
            [this](std::shared_ptr<const Cube> cube) {
                cube_ = std::move(cube);
                emit changed();
            });
    }
}

void CubeSource::searchIn(const QString& folder) {
    const auto search = [this, folder, specimen = *workspace_.current()](const Progress& progress) -> Commit {
        return [this, id = specimen.id, header = searchForCube(specimen, folder, progress)] {
            loaded_.clear();
            workspace_.editSpecimens(tr("Link to the Cube"), {id}, [&](Specimen& linked) {
                linkToCube(linked, workspace_.project().folder(), header);
            });
            follow();
            return QString();
        };
    };
    workspace_.startJob(tr("Looking for the cube"), {{workspace_.current()->name, search}});
}

void CubeSource::setPanel(std::optional<cv::Rect> panel) {
    adjust(tr("Set the White Panel"), {workspace_.current()->cubeTurns, panel});
}

void CubeSource::turn() {
    const Specimen& specimen = *workspace_.current();
    Project& project = workspace_.project();
    const auto isUsed = [&](const auto& catalogue) {
        return std::ranges::any_of(catalogue.everOf(specimen.id),
                                   [&](const auto id) { return !catalogue[id].removed; });
    };
    if (specimen.region || specimen.panel || isUsed(project.verdicts()) || isUsed(project.annotations().records()) ||
        isUsed(project.pins())) {
        emit workspace_.problem(
            tr("Its masks, verdicts, pins, region or panel would no longer fit. Turn a cube before you work on it."));
    } else {
        adjust(tr("Turn the Cube"), {(specimen.cubeTurns + 1) % 4, {}});
    }
}

void CubeSource::adjust(const QString& text, const io::CubeAdjustments& adjustments) {
    const auto render = [=, this, folder = workspace_.project().folder(),
                         specimen = *workspace_.current()](const Progress& progress) -> Commit {
        const Specimen seen = importCube(folder, filesOfCube(folder, specimen), adjustments, progress).specimen;
        if (seen.cubeDigest != specimen.cubeDigest) {
            throw Error(tr("The cube has changed since it was imported."));
        }
        return [this, text, seen, id = specimen.id] {
            workspace_.editSpecimens(text, {id}, [&](Specimen& changed) {
                std::tie(changed.file, changed.sha256, changed.width, changed.height, changed.cubeTurns,
                         changed.panel) =
                    std::tie(seen.file, seen.sha256, seen.width, seen.height, seen.cubeTurns, seen.panel);
            });
            return QString();
        };
    };
    workspace_.startJob(text, {{workspace_.current()->name, render}});
}

} // namespace pickglass::motifs
