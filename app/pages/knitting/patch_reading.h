#pragma once

#include "app/pages/knitting/model_library.h"
#include "app/pages/knitting/patch_results.h"
#include "app/workspace/workspace.h"
#include "engine/knitting/reading/reading.h"
#include "engine/knitting/reading/rectification.h"

/// The engine's reading of photographs, as work on the patches of a project.
namespace pickglass::knitting {

Corners cornersOf(const PatchCorners& corners);
/// Rectified, with a square for each stitch.
cv::Mat pictureOfPatch(const cv::Mat& picture, const Patch& patch);

/// Counts the patch's wales and courses, and saves it as one step of undo.
Task countingTask(Workspace& workspace, const QString& undoText, const Patch& patch);

/// Reads every patch of the specimen into a new run. One without patches gets a patch of all of it.
Task readingTask(Workspace& workspace, const Specimen& specimen, ReadingOptions options,
                 const std::shared_ptr<ChosenModels>& models);
/// A run's settings and models, as lines of text.
QStringList describeReading(const QJsonObject& record);

} // namespace pickglass::knitting
