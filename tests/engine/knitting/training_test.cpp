#include "engine/knitting/fabric/renderer.h"
#include "engine/knitting/learning/held_out.h"
#include "engine/knitting/learning/trainer.h"
#include "tests/support/charts.h"
#include "tests/support/helpers.h"

#include <algorithm>

namespace pickglass::test {

using namespace knitting;
using testing::HasSubstr;

namespace {

std::vector<LabelledSwatch> renderedSwatches(int count) {
    std::vector<LabelledSwatch> swatches;
    for (int index = 0; index < count; ++index) {
        const Chart chart = crowdedChart({12 + 5 * index, 14}, index + 1);
        swatches.push_back({QString::number(index / 2), renderFabric(chart, 8), chart});
    }
    return swatches;
}

double valueOf(const std::vector<evaluation::Figure>& figures, const QString& key) {
    return *std::ranges::find(figures, key, &evaluation::Figure::key)->value;
}

} // namespace

TEST(ModelFile, ComesBackWholeOrIsRefusedWithTheCause) {
    const Model model{Architecture::Published, {{{2, 1}, {0.5F, -3}}}, {{"note", "é"}}, Checkpoint{7, {{{1}, {2}}}}};
    const QByteArray file = encodeModel(model);
    const Model again = decodeModel(file);
    EXPECT_EQ(again.architecture, model.architecture);
    EXPECT_EQ(again.weights.at(0).shape, model.weights[0].shape);
    EXPECT_EQ(again.weights.at(0).values, model.weights[0].values);
    EXPECT_EQ(again.training, model.training);
    EXPECT_EQ(again.checkpoint->step, 7);

    const auto changedAt = [&](qsizetype place) { return QByteArray(file).replace(place, 1, "\x7f"); };
    EXPECT_THAT(errorOf([&] { decodeModel(file.chopped(1)); }), HasSubstr("damaged"));
    EXPECT_THAT(errorOf([&] { decodeModel(changedAt(file.size() - 2)); }), HasSubstr("damaged"));
    EXPECT_THAT(errorOf([&] { decodeModel(changedAt(file.indexOf('\n') + 1)); }), HasSubstr("newer version"));
    EXPECT_THAT(errorOf([&] { decodeModel("PK"); }), HasSubstr("not a knitting model"));
}

TEST(Training, HoldsOutWholeDesignsButNeverAll) {
    std::vector<LabelledSwatch> swatches = renderedSwatches(6);
    const std::vector<LabelledSwatch> heldOut = holdOut(swatches, 90);
    ASSERT_EQ(swatches.size(), 2U);
    EXPECT_EQ(swatches[0].design, swatches[1].design);
    EXPECT_EQ(std::ranges::count(heldOut, swatches[0].design, &LabelledSwatch::design), 0);
    EXPECT_TRUE(holdOut(swatches, 90).empty());
}

TEST(Training, ANewNetworkOfEitherStageLearns) {
    for (const Architecture network : {Architecture::Compact, Architecture::Completion}) {
        const TrainingResult result = train({{.network = network, .steps = 60, .batch = 4, .rate = 1}});
        EXPECT_EQ(result.swatchesHeldOut, 0);
        EXPECT_GT(valueOf(result.after, "accuracy"), std::max(0.55, valueOf(result.before, "accuracy") + 0.1));
        EXPECT_FALSE(result.model.checkpoint);
    }
}

TEST(Training, ResumesExactlyWhereItWasCancelled) {
    TrainingRequest request{{.steps = 6, .batch = 4}, {renderedSwatches(4)}, shippedFrontModel(), 1};
    const TrainingResult unbroken = train(request);
    EXPECT_EQ(std::tuple(unbroken.swatchesLearnt, unbroken.swatchesHeldOut), std::tuple(2, 2));
    EXPECT_NE(unbroken.model.fingerprint(), request.start->fingerprint());

    const std::stop_source stop;
    QByteArray stored;
    const TrainingWatcher watcher{[&](int step, int, const tensors::Losses&) { step == 3 && stop.request_stop(); },
                                  [&](const Model& model) { stored = encodeModel(model); }};
    EXPECT_THROW(train(request, watcher, Progress(stop.get_token())), Cancelled);
    request.start = decodeModel(stored);
    EXPECT_EQ(request.start->checkpoint->step, 3);
    request.options = {};
    const TrainingResult resumed = train(request);
    EXPECT_EQ(resumed.model.fingerprint(), unbroken.model.fingerprint());
    EXPECT_EQ(resumed.model.training, unbroken.model.training);

    request.data.swatches.pop_back();
    EXPECT_THAT(errorOf([&] { train(request); }), HasSubstr("other swatches"));
}

TEST(Training, ThePublishedNetworksMeetAllFourLosses) {
    std::vector<tensors::Losses> curve;
    const TrainingRequest request{{.network = Architecture::Published, .steps = 3, .batch = 2, .rate = 1},
                                  {renderedSwatches(3)}};
    train(request, {[&](int, int, const tensors::Losses& losses) { curve.push_back(losses); }});
    ASSERT_EQ(curve.size(), 3U);
    EXPECT_GT(std::min({curve[0].syntax, curve[0].adversarial, curve[0].style, curve[0].discriminator}), 0);
    EXPECT_LT(curve.back().crossEntropy, curve.front().crossEntropy);
}

TEST(Training, RefusesWeightsThatDoNotFit) {
    Model model = shippedFrontModel();
    EXPECT_THAT(errorOf([&] { train({{.network = Architecture::Completion}, {}, model}); }), HasSubstr("another kind"));
    model.weights.pop_back();
    EXPECT_THAT(errorOf([&] { train({{}, {renderedSwatches(3)}, model}); }), HasSubstr("do not fit"));
}

} // namespace pickglass::test
