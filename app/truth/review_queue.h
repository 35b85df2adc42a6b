#pragma once

#include "app/workspace/workspace.h"
#include "engine/project/review.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace pickglass {

/// Takes a person through the findings of one specimen after another, one key for each. Enter always does the next
/// thing: go to the first open finding, accept the one in hand, or confirm the specimen and move on.
class ReviewQueue : public QWidget {
    Q_OBJECT

public:
    /// `recordOf` gives a finding of the run on show, in the analysis's own record.
    ReviewQueue(Workspace& workspace, QString analysis, std::function<QJsonObject(int)> recordOf);

    /// Nothing while the result or the photograph is not on show: no one may judge what they cannot see.
    void setReview(std::optional<Review> review);
    [[nodiscard]] std::optional<int> chosen() const { return chosen_; }
    /// Does not signal.
    void setChosen(std::optional<int> item);
    /// Adds a finding that the machine missed, and chooses it.
    void add(cv::Rect bounds, const QJsonObject& finding);
    [[nodiscard]] const QList<QAction*>& menuActions() const { return menuActions_; }

signals:
    /// To an item of the review, or with none, to the whole specimen.
    void moved(std::optional<int> item);

private:
    void makeActions();
    void showState();
    void moveTo(std::optional<int> item);
    void moveToNextOpen();
    void step(int items);
    void proceed();
    [[nodiscard]] Verdict verdictOn(int item, Decision decision) const;
    void decide(Decision decision, std::optional<Id<MaskClass>> kind = {});
    void decideRest(Decision decision);
    void classify(int number);
    void withdraw();
    void confirmSpecimen();

    Workspace& workspace_;
    QString analysis_;
    std::function<QJsonObject(int)> recordOf_;
    std::optional<Review> review_;
    std::optional<int> chosen_;
    QPushButton* proceed_;
    QPushButton* reject_;
    QPushButton* classes_;
    QLabel* state_;
    QList<QAction*> menuActions_;
    QList<QAction*> onChosen_;
};

} // namespace pickglass
