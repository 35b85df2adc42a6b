#pragma once

#include "engine/grades/test_plan.h"

#include <QRegularExpression>

namespace pickglass::grades {

/// Reads a place from a photograph's name. In the pattern, {specimen} is a number or a letter, {stage} is a number,
/// and * is anything. Letter case does not count, and space, hyphen and underscore stand for one another.
class NamePattern {
public:
    static constexpr QLatin1StringView usual{"*_{specimen}_{stage}"};

    /// Throws an Error unless it has each of the two fields once.
    explicit NamePattern(const QString& pattern);

    /// `name` has no extension. Stage 0 is the untested piece.
    [[nodiscard]] std::optional<Place> placeOf(const QString& name) const;

private:
    QRegularExpression expression_;
};

} // namespace pickglass::grades
