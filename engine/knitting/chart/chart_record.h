#pragma once

#include "engine/knitting/chart/chart.h"

#include <QJsonObject>

/// A whole chart, doubts and guesses included, in the form in which a project or the clipboard keeps it.
namespace pickglass::knitting {

QJsonObject chartToJson(const Chart& chart);
/// Throws an Error if the record is damaged.
Chart chartFromJson(const QJsonObject& record);

} // namespace pickglass::knitting
