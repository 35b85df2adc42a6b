#pragma once

#include "app/pages/motifs/cube_source.h"
#include "app/pages/motifs/gallery.h"
#include "app/workspace/analysis_jobs.h"

namespace pickglass::motifs {

/// Runs segmentations as jobs, and follows the run that counts for the current specimen. For that specimen it keeps
/// the workings, so that changing a late option redoes only the late stages.
class Segmenter : public QObject {
    Q_OBJECT

public:
    Segmenter(Workspace& workspace, CubeSource& source, QObject* parent);

    /// `chosen` are bands to use in place of the best set. With `undoText`, the step can be undone.
    void start(const SpecimenIds& ids, const SegmentationOptions& options, const Bands& chosen = {},
               const QString& undoText = {});
    /// While it is not, no result is loaded.
    void setActive(bool isActive);

    /// Null while there is none; `absence` then says why.
    [[nodiscard]] const std::shared_ptr<const ShownMotifs>& shown() const { return shown_; }
    [[nodiscard]] const AnalysisJobs::Absence& absence() const { return absence_; }
    /// Of the run on show; null until they have been worked out.
    [[nodiscard]] std::shared_ptr<const Workings> workings() const {
        return shown_ && shown_->run.id == workingsOf_ ? workings_ : nullptr;
    }

signals:
    void shownChanged();
    /// An earlier run of the current specimen counts again, by choice or by undo.
    void runChosen(const QJsonObject& options);
    void workingsChanged();
    void frontEvolved(const std::vector<pickglass::motifs::Candidate>& front);

private:
    [[nodiscard]] Task taskFor(const Specimen& specimen, const Request& request, const QString& undoText);
    void follow();
    void show(std::shared_ptr<const ShownMotifs> shown, const AnalysisJobs::Absence& absence = {});
    void recoverWorkings();

    Workspace& workspace_;
    CubeSource& source_;
    bool isActive_ = false;
    AnalysisJobs jobs_{workspace_, this};
    std::optional<std::pair<Id<Run>, const uchar*>> loaded_; ///< And the picture that it was shown with.
    std::shared_ptr<const ShownMotifs> shown_;
    AnalysisJobs::Absence absence_;
    std::shared_ptr<const Workings> workings_;
    Id<Run> workingsOf_;
    Preview loader_{this};
    Preview recoverer_{this};
};

} // namespace pickglass::motifs
