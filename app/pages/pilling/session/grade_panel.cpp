#include "app/pages/pilling/session/grade_panel.h"

#include "app/pages/pilling/suggestions.h"
#include "widgets/actions.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>

namespace pickglass::pilling {

GradePanel::GradePanel(SessionDesk& desk)
    : desk_(desk), heading_(plainLabel({}, "heading")), advice_(plainLabel({}, "quiet")), attributes_(new QTabBar),
      basis_(new QComboBox), typed_(plainLabel({}, "title")), buttons_(new QButtonGroup(this)),
      question_(plainLabel({}, "notice")), reason_(new QLineEdit), opinions_(plainLabel()), previous_(plainLabel()),
      entry_(makeEntry()), amending_(makeAmendment()) {
    heading_->setObjectName("place");
    opinions_->setObjectName("opinions");
    previous_->setObjectName("previousGrade");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, entry_, amending_, advice_, opinions_}) {
        layout->addWidget(part);
    }
    layout->addSpacing(16);
    layout->addWidget(previous_);
    layout->addStretch();
    addKeys();
    connect(&desk, &SessionDesk::changed, this, &GradePanel::showDesk);
    connect(&desk.workspace().project().assessments(), &CatalogueSignals::changed, previous_, &QLabel::clear);
    connect(&desk.workspace(), &Workspace::operatorChanged, this, [this] {
        previous_->clear(); // It shows what the next observer must not see.
        dropUnfinished();
    });
}

QWidget* GradePanel::makeEntry() {
    attributes_->setObjectName("attributes");
    attributes_->setDrawBase(false);
    attributes_->setFocusPolicy(Qt::NoFocus);
    for (const auto attribute : {grades::Attribute::Pilling, grades::Attribute::Fuzzing, grades::Attribute::Matting}) {
        attributes_->addTab(attributeLabel(attribute));
    }
    connect(attributes_, &QTabBar::tabBarClicked, this,
            [this](int index) { desk_.choose(static_cast<grades::Attribute>(std::max(0, index))); });
    basis_->setObjectName("basis");
    basis_->addItems({tr("The photograph"), tr("The cloth itself")});
    typed_->setObjectName("ownGrade");
    typed_->setAlignment(Qt::AlignCenter);
    auto* scale = new QHBoxLayout;
    scale->setSpacing(2);
    for (int step = 0; step < grades::stepCount; ++step) {
        auto* button = new QPushButton(grades::text(grades::atStep(step)));
        button->setMinimumSize(28, 32);
        button->setFocusPolicy(Qt::NoFocus);
        buttons_->addButton(button, step);
        scale->addWidget(button);
    }
    connect(buttons_, &QButtonGroup::idClicked, this, [this](int step) { give(grades::atStep(step)); });
    auto* ends = new QHBoxLayout;
    ends->addWidget(plainLabel(tr("Severe"), "quiet"));
    ends->addWidget(plainLabel(tr("No change"), "quiet"), 0, Qt::AlignRight);
    auto* entry = new QWidget;
    auto* form = new QFormLayout(entry);
    form->setContentsMargins({});
    form->addRow(attributes_);
    form->addRow(tr("Judged on"), basis_);
    form->addRow(typed_);
    form->addRow(scale);
    form->addRow(ends);
    return entry;
}

QWidget* GradePanel::makeAmendment() {
    reason_->setObjectName("amendmentReason");
    reason_->setPlaceholderText(tr("The reason, and Enter"));
    connect(reason_, &QLineEdit::returnPressed, this, [this] {
        if (amendment_ && std::ranges::any_of(reason_->text(), [](QChar one) {
                return one.isLetter();
            })) { // Digits were meant as grades.
            amendment_->reason = reason_->text().trimmed();
            save(Assessment(*amendment_));
        }
    });
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &GradePanel::dropUnfinished);
    auto* amending = new QWidget;
    auto* layout = new QGridLayout(amending);
    layout->setContentsMargins({});
    layout->addWidget(question_, 0, 0, 1, 2);
    layout->addWidget(reason_, 1, 0);
    layout->addWidget(cancel, 1, 1);
    return amending;
}

void GradePanel::addKeys() {
    addDigitKeys(*entry_, [this](int digit) { pressDigit(digit); });
    QAction* enter = entry_->addAction({}, this, [this] {
        if (digit_) {
            give(*digit_);
        } else {
            desk_.advance();
        }
    });
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setAutoRepeat(false);
    entry_->addAction({}, Qt::Key_Backspace, this, &GradePanel::dropUnfinished);
    entry_->addAction({}, Qt::Key_A, this, [this] {
        const std::vector<grades::Attribute> graded = desk_.sheet()->session().attributes();
        desk_.choose(graded[(std::ranges::find(graded, desk_.attribute()) - graded.begin() + 1) % graded.size()]);
    });
}

void GradePanel::pressDigit(int digit) {
    if (digit > grades::best) {
        return;
    }
    if (digit_ && std::abs(*digit_ - digit) == 1) {
        give((*digit_ + digit) / 2.0);
        return;
    }
    digit_ = digit;
    emit considering(digit);
    showDesk();
}

void GradePanel::give(double grade) {
    digit_.reset();
    const SessionSheet& sheet = *desk_.sheet();
    const grades::Place place = desk_.place().value();
    Assessment assessment = sheet.draft(place, desk_.attribute(), grade, basis_->currentIndex() == 0);
    if (assessment.photograph && !desk_.workspace().pictureProblem().isEmpty()) {
        emit desk_.workspace().problem(tr("The photograph cannot be shown, so it cannot be judged. Grade the cloth "
                                          "itself, or replace the photograph."));
    } else if (!sheet.hasOwnGrade(place, assessment.attribute)) {
        assessment.reason = assessment.amends ? tr("The photograph was replaced") : QString();
        save(assessment);
    } else if (assessment.amends != grade) {
        amendment_ = assessment;
        question_->setText(tr("Why do you change %1 to %2? Both stay on record.")
                               .arg(grades::text(*assessment.amends), grades::text(grade)));
        reason_->clear();
    }
    showDesk();
    if (amendment_) {
        reason_->setFocus();
    }
}

void GradePanel::save(const Assessment& assessment) {
    const QString place = desk_.sheet()->session().placeText(assessment);
    if (desk_.record(assessment)) {
        previous_->setText(tr("Last graded: %1, %2").arg(place, attributeLabel(assessment.attribute)) + '\n' +
                           opinionsAt(assessment, assessment.attribute));
        dropUnfinished();
    }
}

void GradePanel::dropUnfinished() {
    if (reason_->hasFocus()) {
        setFocus(); // Or it would pass to a field in which digits are typing.
    }
    digit_.reset();
    amendment_.reset();
    showDesk();
}

QString GradePanel::opinionsAt(grades::Place place, grades::Attribute attribute) const {
    const SessionSheet& sheet = *desk_.sheet();
    if (!sheet.isOpen(place, attribute)) {
        return tr("Other opinions appear once your grade is in.");
    }
    QStringList lines;
    for (const Assessment& given : sheet.standing(place, attribute)) {
        const QString grade =
            given.photograph ? grades::text(given.grade) : tr("%1 (cloth)").arg(grades::text(given.grade));
        lines << (given.amends ? tr("%1: %2, amended from %3").arg(given.observer, grade, grades::text(*given.amends))
                               : tr("%1: %2").arg(given.observer, grade));
    }
    const Specimen* photograph = attribute == grades::Attribute::Pilling ? sheet.photographAt(place) : nullptr;
    if (const auto suggestion =
            photograph ? currentSuggestion(desk_.workspace().project(), *photograph) : std::nullopt) {
        lines << tr("Suggestion: %1, by the grader “%2”")
                     .arg(suggestionText(suggestion->estimate), graderTitle(suggestion->grader));
    }
    return lines.join('\n');
}

void GradePanel::showDesk() {
    const SessionSheet* sheet = desk_.sheet();
    const std::optional<grades::Place> place = sheet ? desk_.place() : std::nullopt;
    const bool isGradable = place && place != grades::untestedPlace;
    const QString cell = isGradable ? QString("%1 %2 %3 %4")
                                          .arg(sheet->session().id.value)
                                          .arg(place->stage)
                                          .arg(place->piece)
                                          .arg(static_cast<int>(desk_.attribute()))
                                    : QString();
    if (sheet && std::exchange(shownSession_, sheet->session().id) != sheet->session().id) {
        previous_->clear();
        basis_->setCurrentIndex(0);
    }
    if (std::exchange(shownCell_, cell) != cell) { // What was half typed is not meant for the next.
        digit_.reset();
        amendment_.reset();
    }
    entry_->setVisible(isGradable);
    entry_->setEnabled(!amendment_);
    amending_->setVisible(amendment_.has_value());
    showText(opinions_, isGradable ? opinionsAt(*place, desk_.attribute()) : QString());
    if (isGradable) {
        showPlace(*desk_.sheet(), *place);
    } else if (place) {
        heading_->setText(sheet->session().placeText(*place));
        advice_->setText(tr("It is shown beside each specimen, and gets no grade."));
    } else {
        heading_->setText(sheet ? tr("Not in a session") : tr("No session"));
        advice_->setText(
            sheet ? tr("Press T to put the selected photographs in the table, or click a place in it to go on grading.")
                  : tr("Start a session to grade specimens. The tab Pills measures a photograph without one."));
    }
}

void GradePanel::showPlace(const SessionSheet& sheet, grades::Place place) {
    const GradingSession& session = sheet.session();
    heading_->setText(session.placeText(place));
    attributes_->setTabVisible(static_cast<int>(grades::Attribute::Fuzzing), session.gradesFuzzing);
    attributes_->setTabVisible(static_cast<int>(grades::Attribute::Matting), session.gradesMatting);
    attributes_->setCurrentIndex(static_cast<int>(desk_.attribute()));
    attributes_->setVisible(session.attributes().size() > 1);
    const bool hasPhotograph = sheet.photographAt(place) != nullptr;
    basis_->setEnabled(hasPhotograph);
    basis_->setItemText(0, hasPhotograph ? tr("The photograph") : tr("The cloth itself"));

    const std::optional<Assessment> own =
        sheet.hasOwnGrade(place, desk_.attribute()) ? sheet.latestOwn(place, desk_.attribute()) : std::nullopt;
    typed_->setText(own ? grades::text(own->grade) : "–");
    if (digit_) {
        typed_->setText(tr("%1…").arg(*digit_));
    }
    int left = 0;
    for (const grades::Place other : session.places()) {
        left += static_cast<int>(std::ranges::count_if(
            session.attributes(), [&](grades::Attribute attribute) { return !sheet.hasOwnGrade(other, attribute); }));
    }
    const QString name = desk_.workspace().operatorName();
    QString advice =
        tr("Type 3 and Enter for grade 3, or 3 and 4 for 3-4. %1 has %n grade(s) to go.", nullptr, left).arg(name);
    if (sheet.results().missingCount() == 0) {
        advice = tr("Every grade is in. See the tab Results.");
    } else if (left == 0) {
        advice =
            tr("%1 has graded everything. The next observer switches to their own name, at the top right.").arg(name);
    }
    advice_->setText(advice);
}

} // namespace pickglass::pilling
