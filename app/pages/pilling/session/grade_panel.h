#pragma once

#include "app/pages/pilling/session/session_desk.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabBar;

namespace pickglass::pilling {

/// Takes the operator's grade for the desk's place: a digit and Enter, or two neighbouring digits for a half grade.
class GradePanel : public QWidget {
    Q_OBJECT

public:
    explicit GradePanel(SessionDesk& desk);

signals:
    /// A first digit was pressed.
    void considering(int grade);

private:
    QWidget* makeEntry();
    QWidget* makeAmendment();
    void addKeys();
    void pressDigit(int digit);
    void give(double grade);
    void save(const Assessment& assessment);
    void dropUnfinished();
    void showDesk();
    void showPlace(const SessionSheet& sheet, grades::Place place);
    [[nodiscard]] QString opinionsAt(grades::Place place, grades::Attribute attribute) const;

    SessionDesk& desk_;
    Id<GradingSession> shownSession_;
    QString shownCell_;
    std::optional<int> digit_;
    std::optional<Assessment> amendment_;
    QLabel* heading_;
    QLabel* advice_;
    QTabBar* attributes_;
    QComboBox* basis_;
    QLabel* typed_;
    QButtonGroup* buttons_;
    QLabel* question_;
    QLineEdit* reason_;
    QLabel* opinions_;
    QLabel* previous_;
    QWidget* entry_ = nullptr;
    QWidget* amending_ = nullptr;
};

} // namespace pickglass::pilling
