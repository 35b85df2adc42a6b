#include "app/pages/pilling/session/plan_library.h"

#include "engine/project/grading_session.h"

#include <QSettings>

namespace pickglass::pilling::plans {
namespace {

constexpr QLatin1StringView plansKey("pillingPlans");

void putAmong(std::vector<grades::TestPlan>& plans, const grades::TestPlan& plan) {
    const auto same = std::ranges::find(plans, plan.method, &grades::TestPlan::method);
    (same == plans.end() ? plans.emplace_back() : *same) = plan;
}

std::vector<grades::TestPlan> savedPlans() {
    QSettings settings;
    std::vector<grades::TestPlan> plans(settings.beginReadArray(plansKey));
    for (int index = 0; grades::TestPlan & plan : plans) {
        settings.setArrayIndex(index++);
        GradingSession session;
        for (const Column<GradingSession>& column : GradingSession::columns()) {
            column.read(session, settings.value(column.name));
        }
        plan = static_cast<const grades::TestPlan&>(session);
    }
    return plans;
}

} // namespace

std::vector<grades::TestPlan> all() {
    std::vector<grades::TestPlan> plans = grades::builtInPlans();
    for (const grades::TestPlan& plan : savedPlans()) {
        putAmong(plans, plan);
    }
    return plans;
}

void save(const grades::TestPlan& plan) {
    std::vector<grades::TestPlan> plans = savedPlans();
    putAmong(plans, plan);
    QSettings settings;
    settings.remove(plansKey);
    settings.beginWriteArray(plansKey);
    for (int index = 0; const grades::TestPlan& one : plans) {
        settings.setArrayIndex(index++);
        for (const Column<GradingSession>& column : GradingSession::columns()) {
            if (const QVariant value = column.write(GradingSession{one}); !value.isNull()) {
                settings.setValue(column.name, value);
            }
        }
    }
    settings.endArray();
}

} // namespace pickglass::pilling::plans
