#include "app/pages/motifs/segmenter.h"

#include "app/pages/motifs/motif_results.h"
#include "app/pages/motifs/steering.h"
#include "app/workspace/run_chooser.h"
#include "engine/core/pixel_budget.h"
#include "engine/jobs/main_thread.h"
#include "engine/motifs/record.h"
#include "engine/project/linked_cubes.h"

#include <bit>

namespace pickglass::motifs {

Segmenter::Segmenter(Workspace& workspace, CubeSource& source, QObject* parent)
    : QObject(parent), workspace_(workspace), source_(source) {
    connect(&workspace, &Workspace::currentChanged, this, &Segmenter::follow);
    connect(&workspace, &Workspace::pictureChanged, this, &Segmenter::follow);
    connect(&workspace, &Workspace::currentResultsChanged, this, &Segmenter::follow);
    connect(&loader_, &Preview::failed, this, [this](const QString& message) {
        show({}, {tr("The result cannot be shown"), message});
    });
    connect(&workspace.project().runs(), &RunStore::currentChanged, this, [this](qint64 id) {
        const Run* run = workspace_.currentRun(analysisKey);
        if (isActive_ && run && run->specimen.value == id && !jobs_.hasInHand(run->specimen)) {
            emit runChosen(run->options);
        }
    });
    connect(&jobs_, &AnalysisJobs::changed, this, &Segmenter::follow);
    connect(&source, &CubeSource::changed, this, [this] {
        workings_.reset();
        workingsOf_ = {};
        recoverWorkings();
    });
}

void Segmenter::setActive(bool isActive) {
    isActive_ = isActive;
    follow();
}

void Segmenter::start(const SpecimenIds& ids, const SegmentationOptions& options, const Bands& chosen,
                      const QString& undoText) {
    jobs_.start(tr("Cutting the motifs of %n specimen(s)", nullptr, static_cast<int>(ids.size())), ids,
                [&](const Specimen& specimen) {
                    Request request = requestFor(specimen, options);
                    request.chosen = chosen;
                    return taskFor(specimen, request, undoText);
                });
}

Task Segmenter::taskFor(const Specimen& specimen, const Request& request, const QString& undoText) {
    const bool isOnShow = workspace_.current() && workspace_.current()->id == specimen.id;
    const std::shared_ptr<const Cube> loaded = isOnShow ? source_.cube() : nullptr;
    const std::shared_ptr<const Workings> earlier = loaded ? workings_ : nullptr;
    return {specimen.name, [=, this, folder = workspace_.project().folder()](const Progress& progress) -> Commit {
                const PixelClaim claim(specimen.isCube() && !loaded
                                           ? pixelsLike(io::countValues(filesOfCube(folder, specimen)))
                                           : specimen.size().area(),
                                       progress);
                Request complete = request;
                const MaskTiles strokes =
                    onMainThread(progress, [this, id = specimen.id] { return Steering::strokesOn(workspace_, id); });
                if (!strokes.empty() && request.options.method == Method::Automatic) {
                    complete.strokes = unpackMask(strokes, specimen.size(), progress);
                }
                unsigned generation = 0;
                const FrontWatcher watch = [&](const std::vector<Candidate>& front) {
                    if (++generation <= 8 || std::has_single_bit(generation)) { // It changes most at the start.
                        onMainThread(progress, [this, front] { emit frontEvolved(front); });
                    }
                };
                const auto cube =
                    loaded ? loaded : std::make_shared<const Cube>(cubeOf(folder, specimen, progress.part(0.2)));
                const Segmentation result =
                    segment(*cube, complete, progress.part(0.8), earlier, isOnShow ? watch : FrontWatcher());
                return [=, this, options = toRecord(complete), output = pack(toRecord(result, complete)),
                        workings = loaded ? result.workings : nullptr] {
                    const Run run = addRun(workspace_, specimen, analysisKey, options, output, undoText);
                    if (loaded && loaded == source_.cube()) {
                        workings_ = workings;
                        workingsOf_ = run.id;
                    }
                    return QString();
                };
            }};
}

void Segmenter::follow() {
    const Specimen* specimen = isActive_ ? workspace_.current() : nullptr;
    const Run* run = specimen ? workspace_.project().runs().current(specimen->id, analysisKey) : nullptr;
    const cv::Mat& picture = workspace_.picture();
    const auto wanted =
        run && !picture.empty() ? std::optional(std::pair<Id<Run>, const uchar*>(run->id, picture.data)) : std::nullopt;
    if (std::exchange(loaded_, wanted) == wanted && wanted) {
        return;
    }
    loader_.cancel();
    if (!wanted) {
        show({}, run ? AnalysisJobs::Absence{tr("Loading…"), {}}
                     : jobs_.absence({tr("Not cut yet"), tr("Press Cut Motifs.")}));
        return;
    }
    workspace_.attempt([&] {
        loader_.start(
            [run = *run, packed = workspace_.project().runs().output(*run), picture](const Progress& progress) {
                return std::make_shared<const ShownMotifs>(run, unpack(packed, progress), picture, progress);
            },
            [this](const auto& shown) { show(shown); });
    });
}

void Segmenter::show(std::shared_ptr<const ShownMotifs> shown, const AnalysisJobs::Absence& absence) {
    shown_ = std::move(shown);
    absence_ = absence;
    emit shownChanged();
    recoverWorkings();
}

void Segmenter::recoverWorkings() {
    recoverer_.cancel();
    emit workingsChanged();
    const Specimen* specimen = workspace_.current();
    if (!shown_ || !source_.cube() || workings() || !specimen || shown_->run.specimen != specimen->id ||
        shown_->run.isStaleFor(*specimen)) {
        return;
    }
    Request request = requestFromRecord(shown_->run.options);
    request.region = specimen->region;
    request.strokes = shown_->strokes;
    recoverer_.start([request, cube = source_.cube(), earlier = workings_](
                         const Progress& progress) { return segment(*cube, request, progress, earlier).workings; },
                     [this, run = shown_->run.id](const std::shared_ptr<const Workings>& workings) {
                         workings_ = workings;
                         workingsOf_ = run;
                         emit workingsChanged();
                     });
}

} // namespace pickglass::motifs
