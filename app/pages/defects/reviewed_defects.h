#pragma once

#include "app/truth/mask_analysis.h"
#include "engine/defects/defect.h"

namespace pickglass::defects {

/// A defect with what people have said of it. Once reviewed, it keeps the outline and size that they saw.
struct ReviewedDefect {
    Defect defect;
    std::optional<Verdict> verdict;
    std::optional<MaskClass> kind;

    [[nodiscard]] bool stands() const { return verdict && verdict->stands(); }
    [[nodiscard]] bool isRejected() const { return verdict && !verdict->stands(); }
    /// Its class, or else its shape.
    [[nodiscard]] QString kindText() const { return kind ? kind->name : shapeLabel(defect.shape); }
    [[nodiscard]] QString verdictText() const;
};

/// One for each item of the review. `found` are the defects of its run.
std::vector<ReviewedDefect> reviewedDefects(Project& project, const Review& review, const std::vector<Defect>& found);
/// The same, reading the run from the project.
std::vector<ReviewedDefect> reviewedDefects(Project& project, const Specimen& specimen, const Review& review);

/// Gives a project that has no classes of defects the usual ones.
void addDefaultClasses(Project& project);

MaskAnalysis maskAnalysis();

} // namespace pickglass::defects
