#include "engine/io/picture_writer.h"
#include "engine/project/review.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

class Reviewing : public testing::Test {
protected:
    void run(const std::vector<cv::Rect>& findings) {
        project->runs().add(specimen, "test", {}, pack({.findings = findings}));
    }
    Verdict decide(cv::Rect bounds, Decision decision) {
        return project->verdicts()
            .save({{.specimen = specimen.id, .analysis = "test", .bounds = bounds, .decision = decision}})
            .front();
    }
    Review review() { return reviewOf(*project, specimen, "test"); }
    void confirm() {
        project->confirmations().save(
            {{{}, specimen.id, "test", review().digest, "Ada", QDateTime::currentDateTimeUtc()}});
    }

    Scratch scratch;
    std::unique_ptr<Project> project = Project::create(scratch.path());
    Specimen specimen =
        project->addSpecimen(project->folder().import(io::encodePng(noisePicture({400, 300}, CV_8UC1)), "a.png", {}));
};

TEST_F(Reviewing, CarriesVerdictsOverToANewRun) {
    run({{10, 10, 20, 20}, {100, 100, 6, 6}, {200, 50, 30, 30}});
    decide({10, 10, 20, 20}, Decision::Accepted);
    decide({100, 100, 6, 6}, Decision::Rejected);
    decide({200, 50, 30, 30}, Decision::Accepted);
    run({{300, 200, 9, 9}, {101, 100, 6, 7}, {11, 9, 22, 20}});

    project.reset();
    project = Project::open(scratch.path());
    const std::vector<ReviewItem> items = review().items;
    ASSERT_EQ(items.size(), 4U);
    EXPECT_FALSE(items[0].verdict);
    EXPECT_EQ(items[1].verdict->decision, Decision::Rejected);
    EXPECT_EQ(items[2].verdict->decision, Decision::Accepted);
    EXPECT_TRUE(items[3].stands() && !items[3].finding); // The new run misses it, but a person saw it.
}

TEST_F(Reviewing, CountsAFlawOnceThatANewRunOutlinesLarger) {
    decide({10, 10, 60, 4}, Decision::Accepted);
    run({{5, 5, 120, 16}});
    ASSERT_EQ(review().items.size(), 2U);
    project->verdicts().save(
        withSuperseded(review(), {{.specimen = specimen.id, .analysis = "test", .bounds = {5, 5, 120, 16}}}));
    EXPECT_EQ(review().standingCount(), 1);
}

TEST_F(Reviewing, ConfirmationHoldsOnlyForWhatWasConfirmed) {
    run({{10, 10, 20, 20}});
    Verdict verdict = decide({10, 10, 20, 20}, Decision::Accepted);
    confirm();
    run({{11, 10, 20, 20}});
    EXPECT_TRUE(review().confirmation);

    run({{11, 10, 20, 20}, {200, 200, 5, 5}});
    EXPECT_FALSE(review().confirmation);
    decide({200, 200, 5, 5}, Decision::Rejected);
    EXPECT_TRUE(review().confirmation);

    verdict.decision = Decision::Rejected;
    project->verdicts().save({verdict});
    EXPECT_FALSE(review().confirmation);
    confirm();
    specimen.region = cv::Rect(0, 0, 100, 100);
    EXPECT_FALSE(review().confirmation);
}

} // namespace pickglass::test
