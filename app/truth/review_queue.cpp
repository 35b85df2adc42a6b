#include "app/truth/review_queue.h"

#include "app/workspace/confirming.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace pickglass {

ReviewQueue::ReviewQueue(Workspace& workspace, QString analysis, std::function<QJsonObject(int)> recordOf)
    : workspace_(workspace), analysis_(std::move(analysis)), recordOf_(std::move(recordOf)), proceed_(new QPushButton),
      reject_(new QPushButton(tr("Reject (X)"))), classes_(new QPushButton(tr("Class (1–9)"))),
      state_(plainLabel({}, "quiet")) {
    proceed_->setObjectName("proceed");
    state_->setObjectName("reviewState");
    classes_->setMenu(new QMenu(this));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(proceed_, 0, 0);
    layout->addWidget(reject_, 0, 1);
    layout->addWidget(classes_, 0, 2);
    layout->addWidget(state_, 1, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    makeActions();
    connect(proceed_, &QPushButton::clicked, this, &ReviewQueue::proceed);
    connect(reject_, &QPushButton::clicked, this, [this] { decide(Decision::Rejected); });
    connect(classes_->menu(), &QMenu::aboutToShow, this, [this] {
        classes_->menu()->clear();
        for (const MaskClass& kind : workspace_.project().classesOf(analysis_)) {
            classes_->menu()->addAction(tr("%1  %2").arg(kind.number).arg(withoutMnemonic(kind.name)), this,
                                        [this, number = kind.number] { classify(number); });
        }
    });
    showState();
}

void ReviewQueue::makeActions() {
    QAction* proceed = onTrigger(makeAction(this, "reviewProceed", tr("&Accept, or Confirm and Go On"), "accept"),
                                 [this] { this->proceed(); });
    proceed->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    onChosen_ = {onTrigger(makeAction(this, "reject", tr("&Reject"), "close", Qt::Key_X),
                           [this] { decide(Decision::Rejected); }),
                 onTrigger(makeAction(this, "withdraw", tr("&Withdraw the Verdict"), {}, Qt::Key_Backspace),
                           [this] { withdraw(); })};
    menuActions_ = QList{proceed} + onChosen_;
    for (QAction* action : menuActions_) {
        action->setAutoRepeat(false); // A key held down must not sign off a tray of specimens.
    }
    menuActions_ << onTrigger(makeAction(this, "nextFinding", tr("&Next Finding"), {}, Qt::Key_J), [this] { step(1); })
                 << onTrigger(makeAction(this, "previousFinding", tr("&Previous Finding"), {}, Qt::Key_K),
                              [this] { step(-1); })
                 << onTrigger(makeAction(this, "acceptRest", tr("Accept All Open Findings")),
                              [this] { decideRest(Decision::Accepted); })
                 << onTrigger(makeAction(this, "rejectRest", tr("Reject All Open Findings")),
                              [this] { decideRest(Decision::Rejected); });
    addDigitKeys(*this, [this](int number) { classify(number); });
}

void ReviewQueue::setReview(std::optional<Review> review) {
    review_ = std::move(review);
    setChosen(review_ && chosen_ < std::ssize(review_->items) ? chosen_ : std::nullopt);
}

void ReviewQueue::setChosen(std::optional<int> item) {
    chosen_ = review_ ? item : std::nullopt;
    showState();
}

void ReviewQueue::showState() {
    const int open = review_ ? review_->openCount() : 0;
    const bool isConfirmed = review_ && review_->confirmation;
    for (QAction* action : menuActions_) {
        action->setEnabled(onChosen_.contains(action) ? chosen_.has_value() : review_.has_value());
    }
    setEnabled(review_.has_value());
    reject_->setEnabled(chosen_.has_value());
    classes_->setEnabled(chosen_.has_value());
    if (chosen_ || open > 0) {
        const QString accept =
            chosen_ && review_->items.at(*chosen_).stands() ? tr("Next (Enter)") : tr("Accept (Enter)");
        proceed_->setText(chosen_ ? accept : tr("Review (Enter)"));
        state_->setText(tr("%n left to review. J and K step through them; A adds one that was missed.", nullptr, open));
    } else if (isConfirmed) {
        proceed_->setText(tr("Next (Enter)"));
        state_->setText(describeConfirmation(*review_->confirmation));
    } else {
        proceed_->setText(tr("Confirm (Enter)"));
        state_->setText(review_ ? tr("Look over the whole specimen, add anything missed with A, and confirm it.")
                                : QString());
    }
}

void ReviewQueue::moveTo(std::optional<int> item) {
    setChosen(item);
    emit moved(chosen_);
}

void ReviewQueue::moveToNextOpen() {
    const auto count = static_cast<int>(review_ ? review_->items.size() : 0);
    for (int offset = 1; offset <= count; ++offset) {
        if (const int item = (chosen_.value_or(-1) + offset) % count; !review_->items[item].verdict) {
            moveTo(item);
            return;
        }
    }
    moveTo({});
}

void ReviewQueue::step(int items) {
    if (const auto count = static_cast<int>(review_->items.size()); count > 0) {
        moveTo((chosen_.value_or(items > 0 ? -1 : 0) + items + count) % count);
    }
}

void ReviewQueue::proceed() {
    if (chosen_) {
        decide(Decision::Accepted);
    } else if (review_->openCount() > 0) {
        moveToNextOpen();
    } else {
        confirmSpecimen();
    }
}

Verdict ReviewQueue::verdictOn(int item, Decision decision) const {
    const auto& [finding, earlier] = review_->items.at(item);
    if (earlier && earlier->stands() && decision == Decision::Accepted) {
        return *earlier;
    }
    Verdict verdict = earlier.value_or(Verdict{.specimen = workspace_.current()->id, .analysis = analysis_});
    if (!earlier) {
        verdict.bounds = workspace_.project().runs().current(verdict.specimen, analysis_)->findings.at(*finding);
        verdict.finding = recordOf_(*finding);
    }
    verdict.decision = decision;
    verdict.reviewer = workspace_.operatorName();
    return verdict;
}

void ReviewQueue::decide(Decision decision, std::optional<Id<MaskClass>> kind) {
    Verdict verdict = verdictOn(*chosen_, decision);
    if (kind && std::exchange(verdict.kind, kind) != kind) {
        verdict.reviewer = workspace_.operatorName();
    }
    const QString text = decision == Decision::Rejected ? tr("Reject") : tr("Accept");
    if (workspace_.edit(kind ? tr("Classify") : text, workspace_.project().verdicts(),
                        withSuperseded(*review_, {verdict}))) {
        moveToNextOpen();
    }
}

void ReviewQueue::decideRest(Decision decision) {
    std::vector<Verdict> verdicts;
    for (int item = 0; item < std::ssize(review_->items); ++item) {
        if (!review_->items[item].verdict) {
            verdicts.push_back(verdictOn(item, decision));
        }
    }
    workspace_.edit(decision == Decision::Rejected ? tr("Reject All") : tr("Accept All"),
                    workspace_.project().verdicts(), withSuperseded(*review_, verdicts));
    moveTo({});
}

void ReviewQueue::classify(int number) {
    const std::vector<MaskClass> classes = workspace_.project().classesOf(analysis_);
    if (const auto kind = std::ranges::find(classes, number, &MaskClass::number); chosen_ && kind != classes.end()) {
        decide(Decision::Accepted, kind->id);
    }
}

void ReviewQueue::withdraw() {
    if (std::optional<Verdict> verdict = review_->items.at(*chosen_).verdict) {
        verdict->removed = true;
        workspace_.edit(tr("Withdraw Verdict"), workspace_.project().verdicts(), {*verdict});
    }
}

void ReviewQueue::add(cv::Rect bounds, const QJsonObject& finding) {
    if (!review_) {
        return;
    }
    const Verdict added{.specimen = workspace_.current()->id,
                        .analysis = analysis_,
                        .bounds = bounds,
                        .finding = finding,
                        .decision = Decision::Added,
                        .reviewer = workspace_.operatorName()};
    if (workspace_.edit(tr("Add Missed Finding"), workspace_.project().verdicts(), {added}) && review_) {
        const auto found = std::ranges::find_if(
            review_->items, [&](const ReviewItem& item) { return item.stands() && item.verdict->bounds == bounds; });
        moveTo(found == review_->items.end() ? std::nullopt
                                             : std::optional(static_cast<int>(found - review_->items.begin())));
    }
}

void ReviewQueue::confirmSpecimen() {
    const Id<Specimen> specimen = workspace_.current()->id;
    if (review_->confirmation ||
        confirmResult(workspace_, tr("Confirm Specimen"), specimen, analysis_, review_->digest)) {
        moveOnFrom(workspace_, specimen);
    }
}

} // namespace pickglass
