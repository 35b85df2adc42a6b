#include "engine/evaluation/figures.h"

#include "engine/core/text.h"

#include <QLocale>

namespace pickglass::evaluation {
namespace {

std::vector<Figure> sharedFigures(const Scores& scores, Share f1, Share iou) {
    return {{"pixel_f1", Text::tr("Pixel F1"), f1},
            {"flaws", Text::tr("Marked in the truth"), scores.flaws.flaws, true},
            {"flaws_found", Text::tr("Of these, found"), scores.flaws.found, true},
            {"false_findings", Text::tr("False alarms"), scores.flaws.falseAlarms, true},
            {"pixel_iou", Text::tr("Pixel IoU"), iou},
            {"pixel_precision", Text::tr("Pixel precision"), scores.pixels.precision()},
            {"pixel_recall", Text::tr("Pixel recall"), scores.pixels.recall()},
            {"pixel_accuracy", Text::tr("Pixel accuracy"), scores.pixels.accuracy()},
            {"block_precision", Text::tr("Block precision"), scores.blocks.precision()},
            {"block_recall", Text::tr("Block recall"), scores.blocks.recall()},
            {"block_accuracy", Text::tr("Block accuracy"), scores.blocks.accuracy()}};
}

} // namespace

QString Figure::text() const {
    return value ? QLocale().toString(*value, 'f', isCount ? 0 : 3) : QString(u'–');
}

std::vector<Figure> figuresOf(const Scores& scores) {
    return sharedFigures(scores, scores.pixels.f1(), scores.pixels.iou());
}

std::vector<Figure> figuresOf(const Totals& totals) {
    std::vector<Figure> figures = sharedFigures(totals.pooled, totals.meanF1(), totals.meanIou());
    figures.insert(figures.begin(),
                   {{"flawed", Text::tr("Pictures with marks"), totals.flawedPictures, true},
                    {"found", Text::tr("Share with one found"), shareOf(totals.foundPictures, totals.flawedPictures)},
                    {"clean", Text::tr("Clean pictures"), totals.cleanPictures, true},
                    {"false_alarms", Text::tr("Share of these flagged"),
                     shareOf(totals.flaggedCleanPictures, totals.cleanPictures)}});
    return figures;
}

} // namespace pickglass::evaluation
