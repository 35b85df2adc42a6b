#pragma once

#include "engine/core/scale.h"
#include "engine/defects/published/block_evidence.h"

#include <QJsonObject>

/// The output of `inspect`, as docs/command-line.md describes it. Scripts rely on these keys.
namespace pickglass::cli {

QJsonObject describeInspection(const defects::Inspection& inspection, const std::optional<Scale>& scale);
QJsonObject describeEvidence(const defects::BlockEvidence& evidence);

} // namespace pickglass::cli
