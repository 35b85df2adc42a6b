#include "engine/knitting/learning/networks.h"

#include "engine/core/text.h"

#include <set>
#include <utility>

namespace pickglass::knitting {

/// It computes on one thread while the thread that asks it waits, so the program's limit on threads holds.
struct Networks::Helper {
    explicit Helper(const QString& program) : process(program, 1) {}

    HelperProcess process;
    std::set<int> filledSlots;
};

Networks::Networks(Model front, Model completion, QString program)
    : front_(std::move(front)), completion_(std::move(completion)), program_(std::move(program)) {
    if (!front_.readsPhotographs()) {
        throw Error(Text::tr("This model completes charts, and cannot read photographs."));
    }
    if (completion_.readsPhotographs()) {
        throw Error(Text::tr("This model reads photographs, and cannot complete charts."));
    }
}

Networks::~Networks() = default;

Inference Networks::front() {
    return [this](tensors::FloatArray input, const Progress& progress) {
        return infer(front_, std::move(input), progress);
    };
}

Inference Networks::completion() {
    return [this](tensors::FloatArray input, const Progress& progress) {
        return infer(completion_, std::move(input), progress);
    };
}

tensors::FloatArray Networks::infer(const Model& model, tensors::FloatArray input, const Progress& progress) {
    helpersAllowed_.acquire();
    const QSemaphoreReleaser releaser(helpersAllowed_);
    std::unique_ptr<Helper> helper;
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        helper = std::move(idle_.back());
        idle_.pop_back();
    }
    if (!helper) {
        helper = std::make_unique<Helper>(program_);
    }
    const int slot = model.readsPhotographs() ? 0 : 1;
    if (helper->filledSlots.insert(slot).second) {
        helper->process.ask(tensors::Open{slot, model.architecture, 0, model.weights}, progress);
    }
    tensors::Reply reply = helper->process.ask(tensors::Infer{slot, std::move(input)}, progress);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(helper)); // One that has failed never comes back.
    return std::move(reply.probabilities);
}

} // namespace pickglass::knitting
