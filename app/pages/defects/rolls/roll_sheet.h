#pragma once

#include "app/workspace/workspace.h"
#include "widgets/theme.h"

namespace pickglass::defects {

/// A roll of the project, graded from its frames' reviews and its logged faults as they stand.
struct RollSheet {
    RollSheet(Project& project, Roll sheet);

    Roll roll;
    rolls::RollSurvey survey;
    QStringList frameNames;
    QStringList frameStates; ///< In the user's words.
    std::vector<LoggedFault> faults;
    std::optional<rolls::RollGrade> grade;
    QString problem; ///< Why there is no grade.

    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString verdictDetail() const;
    [[nodiscard]] Tone tone() const;
    [[nodiscard]] QString stretchesNotInspected() const;
    static QStringList flawHeadings();
    [[nodiscard]] std::vector<QStringList> flawRows() const;
};

/// `frames` and then those of `specimens` that are new to it, with a place kept for each file among them that could
/// not be read. A specimen that bears such a file's name takes that place.
std::vector<RollFrame> withSpecimens(Project& project, std::vector<RollFrame> frames, const SpecimenIds& specimens);

QString metresText(double mm);

} // namespace pickglass::defects
