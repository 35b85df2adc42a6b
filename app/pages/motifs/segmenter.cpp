#include "app/pages/motifs/segmenter.h"

#include "app/pages/motifs/motif_results.h"
#include "app/pages/motifs/steering.h"
#include "engine/jobs/main_thread.h"
#include "engine/jobs/pixel_budget.h"
#include "engine/motifs/record.h"
#include "engine/project/linked_cubes.h"

#include <bit>

namespace pickglass::motifs {

Segmenter::Segmenter(Workspace& workspace, CubeSource& source, QObject* parent)
    : QObject(parent), workspace_(workspace), source_(source) {
    connect(&workspace, &Workspace::currentChanged, this, &Segmenter::follow);
    connect(&workspace, &Workspace::pictureChanged, this, &Segmenter::follow);
    connect(&workspace, &Workspace::currentResultsChanged, this, &Segmenter::follow);
    connect(&loader_, &Preview::failed, this, [this](const QString& message) { show({}, message); });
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

void Segmenter::start(const SpecimenIds& ids, const SegmentationOptions& options, const Bands& chosen) {
    std::vector<Task> tasks;
    for (const Id<Specimen> id : ids) {
        Request request = requestFor(workspace_.project().specimens()[id], options);
        request.chosen = chosen;
        tasks.push_back(taskFor(workspace_.project().specimens()[id], request));
    }
    inHand_.insert(ids.begin(), ids.end());
    const Job* job = workspace_.startJob(
        tr("Cutting the motifs of %n specimen(s)", nullptr, static_cast<int>(ids.size())), std::move(tasks));
    connect(job, &Job::finished, this, [this, ids] {
        for (const Id<Specimen> id : ids) {
            inHand_.erase(inHand_.find(id));
        }
        follow();
    });
    follow();
}

Task Segmenter::taskFor(const Specimen& specimen, const Request& request) {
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
                    const Run run = workspace_.project().runs().add(specimen, analysisKey, options, output);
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
        const QString absence = specimen ? tr("Not cut yet") : tr("No specimen");
        show({}, run || (specimen && inHand_.contains(specimen->id)) ? tr("Working…") : absence);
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

void Segmenter::show(std::shared_ptr<const ShownMotifs> shown, const QString& message) {
    shown_ = std::move(shown);
    message_ = message;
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
