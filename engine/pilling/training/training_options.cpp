#include "engine/pilling/training/training_options.h"

#include "engine/core/text.h"

namespace pickglass::pilling {

bool TrainingOptions::holdsOutGroups() const {
    using enum ValidationPlan;
    return validation == HeldOut || validation == Both || (validation == Usual && method == Method::Automatic);
}

Parameters parametersOf(TrainingOptions& options) {
    const auto isPublished = [&options] { return options.method == Method::Dpcann; };
    return {
        {"method",
         Text::tr("Method"),
         {},
         Text::tr("The automatic method corrects the pill measures. DPCANN is the published one, which mostly "
                  "recognises the weave, and so fails on a fabric that it has not seen."),
         choiceField(options.method, {{"auto", Text::tr("Automatic")}, {"dpcann", Text::tr("DPCANN (published)")}})},
        {"validation",
         Text::tr("Validation"),
         {},
         Text::tr("Holding out whole fabrics or specimens shows how new cloth will fare. The paper's ten random "
                  "splits flatter a grader. Usually the automatic method holds out, and DPCANN is not validated."),
         choiceField(options.validation, {{"usual", Text::tr("Usual for the method")},
                                          {"held-out", Text::tr("Hold out fabrics or specimens")},
                                          {"paper", Text::tr("Random splits, as in the paper")},
                                          {"both", Text::tr("Both, side by side")},
                                          {"none", Text::tr("None")}})},
        {"classifier",
         Text::tr("Classifier"),
         {},
         Text::tr("For DPCANN. Fusion joins the linear SVM, the network and both k-NNs by a fuzzy integral."),
         choiceField(options.classifier.kind, {{"linear", Text::tr("SVM, linear")},
                                               {"polynomial", Text::tr("SVM, polynomial")},
                                               {"rbf", Text::tr("SVM, RBF")},
                                               {"sigmoid", Text::tr("SVM, sigmoid")},
                                               {"network", Text::tr("Backpropagation network")},
                                               {"knn", Text::tr("k-NN")},
                                               {"enhanced-knn", Text::tr("Enhanced k-NN")},
                                               {"fusion", Text::tr("Fusion")}}),
         isPublished},
        {"cost",
         Text::tr("Cost"),
         {},
         Text::tr("For DPCANN's SVM: C. Higher fits the training tiles more closely."),
         numberField(options.classifier.cost, {0.01, 1000, 2}),
         [=, &options] { return isPublished() && options.classifier.usesSvm(); }},
        {"neighbours",
         Text::tr("Neighbours"),
         {},
         Text::tr("For DPCANN's k-NN: k."),
         numberField(options.classifier.neighbours, {1, 20}),
         [=, &options] { return isPublished() && options.classifier.usesNeighbours(); }},
        {"patch",
         Text::tr("Filter size"),
         {},
         Text::tr("For DPCANN: the side of its filters, in pixels at 225 dpi."),
         choiceField(options.patchSize, {{"5", "5 × 5"}, {"7", "7 × 7"}}),
         isPublished},
        {"blocks",
         Text::tr("Blocks a side"),
         {},
         Text::tr("For DPCANN: into how many blocks each side of a tile is cut for the histograms."),
         numberField(options.blocks, {1, 3}),
         isPublished},
        {"seed",
         Text::tr("Seed"),
         {},
         Text::tr("For the random splits, and the backpropagation network's first weights."),
         numberField(options.classifier.seed, {1, 1'000'000}),
         [=, &options] { return options.splitsAsThePaper() || (isPublished() && options.classifier.usesNetwork()); }},
    };
}

} // namespace pickglass::pilling
