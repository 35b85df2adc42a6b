#pragma once

#include "engine/core/progress.h"
#include "engine/knitting/learning/helper_process.h"
#include "engine/knitting/learning/model.h"

#include <QSemaphore>

#include <memory>
#include <mutex>
#include <vector>

namespace pickglass::knitting {

/// From a batch of inputs to each class's probability: batch, class, row, column.
using Inference = std::function<tensors::FloatArray(tensors::FloatArray, const Progress&)>;

/// The two networks of a reading, ready for any number of threads. Helper processes start when they are first needed,
/// and again after one has died, so making this is quick and keeping it saves their start.
class Networks {
public:
    /// Throws an Error if a model is for the other stage.
    explicit Networks(Model front = shippedFrontModel(), Model completion = shippedCompletionModel(),
                      QString program = helperProgram());
    ~Networks();
    Q_DISABLE_COPY_MOVE(Networks)

    [[nodiscard]] const Model& frontModel() const { return front_; }
    [[nodiscard]] const Model& completionModel() const { return completion_; }

    /// Each throws an Error if the helper is missing or dies, and must not outlive this.
    Inference front();
    Inference completion();

private:
    struct Helper;
    tensors::FloatArray infer(const Model& model, tensors::FloatArray input, const Progress& progress);

    static constexpr int mostHelpers = 4; ///< Each takes about 200 MB.
    Model front_;
    Model completion_;
    QString program_;
    QSemaphore helpersAllowed_{mostHelpers};
    std::mutex mutex_;
    std::vector<std::unique_ptr<Helper>> idle_;
};

} // namespace pickglass::knitting
