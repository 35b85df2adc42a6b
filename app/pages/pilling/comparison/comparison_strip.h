#pragma once

#include "app/pages/pilling/comparison/reference_library.h"
#include "app/pages/pilling/comparison/side_picture.h"
#include "app/pages/pilling/session/session_desk.h"
#include "app/workspace/analysis_page.h"

class QComboBox;

namespace pickglass::pilling {

/// The untested piece and one of the lab's reference photographs, to grade the specimen against.
class ComparisonStrip : public QWidget {
    Q_OBJECT

public:
    ComparisonStrip(SessionDesk& desk, LinkedCanvases& links);

    /// Of the series on show, if it has one for this grade.
    void showReferenceFor(double grade);
    /// The specimen on show, or its marked region.
    void keepAsReference(const QString& series, double grade);
    void addActionsTo(const Menus& menus);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showUntested();
    void listReferences(const QString& chosenPath);
    void showReference();
    void askToKeep();

    SessionDesk& desk_;
    std::vector<references::Reference> references_;
    QComboBox* chooser_;
    SidePicture* untested_;
    SidePicture* reference_;
    QList<QAction*> actions_;
};

} // namespace pickglass::pilling
