#pragma once

#include "app/pages/knitting/model_library.h"
#include "app/workspace/workspace.h"
#include "engine/knitting/learning/trainer.h"

#include <QPointF>

namespace pickglass::knitting {

/// A training as the window asks for it. It is kept beside its checkpoint, so that it can go on another day.
struct TrainingPlan {
    QString name;
    TrainingOptions options;
    bool fineTunes = true;
    bool usesConfirmed = true;
    QString folder; ///< Of photographs and labels; empty for none.

    [[nodiscard]] Stage stage() const {
        return options.network == Architecture::Completion ? Stage::Completion : Stage::Front;
    }
};

/// The losses so far, as means over so many steps that a curve stays short. Any thread may use it.
class LossLog {
public:
    void add(int step, int steps, const tensors::Losses& losses);
    /// Of the cross-entropy, against the step.
    [[nodiscard]] QList<QPointF> curve() const;
    void setCurve(QList<QPointF> curve);

private:
    mutable std::mutex mutex_;
    QList<QPointF> curve_;
    double sum_ = 0;
    int summed_ = 0;
};

struct UnfinishedTraining {
    TrainingPlan plan;
    int step = 0;
    QList<QPointF> curve;
};
std::optional<UnfinishedTraining> unfinishedTraining();

struct TrainingOutcome {
    QString path; ///< Of the new model, in the library.
    TrainingResult result;
    bool hadSynthetic = false; ///< Among the confirmed swatches.
};

/// With `resumes`, it goes on from the unfinished training's checkpoint. `whenDone` is called on the main thread.
Task trainingTask(Project& project, const TrainingPlan& plan, bool resumes, const std::shared_ptr<ChosenModels>& inUse,
                  const std::shared_ptr<LossLog>& log, const std::function<void(const TrainingOutcome&)>& whenDone);

} // namespace pickglass::knitting
