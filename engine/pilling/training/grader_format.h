#pragma once

#include "engine/pilling/training/grader.h"

namespace pickglass::pilling {

constexpr int graderFormatVersion = 1;

QByteArray encodeGrader(Grader grader);
/// `name` is what the file is called. Throws an Error with the cause.
Grader decodeGrader(const QByteArray& file, const QString& name);

} // namespace pickglass::pilling
