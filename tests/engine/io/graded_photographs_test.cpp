#include "engine/io/files.h"
#include "engine/io/graded_photographs.h"
#include "tests/support/helpers.h"

#include <gmock/gmock.h>

namespace pickglass::io {

using test::errorOf;
using testing::HasSubstr;

class GradedPhotographs : public testing::Test {
protected:
    GradedPhotographs() {
        for (const char* name : {"set/Grade 2/a.png", "set/3-4/disc 7/b.png"}) {
            makeFolder(QFileInfo(scratch.path(name)).path());
            scratch.write(name, QByteArray("x"));
        }
    }

    static QString listed(const QString& path) {
        QStringList entries;
        for (const GradedPhotograph& one : readGradedPhotographs(path)) {
            entries << QString("%1|%2|%3|%4").arg(one.name, QString::number(one.grade), one.specimen, one.fabric);
        }
        return entries.join(' ');
    }

    QString fromTable(const QByteArray& table) { return listed(scratch.write("set/labels.csv", table)); }

    test::Scratch scratch;
};

TEST_F(GradedPhotographs, ComeFromATableAsSpreadsheetsSaveIt) {
    const QString expected = "Grade 2/a.png|2||wool 3-4/disc 7/b.png|3.5||silk";
    EXPECT_EQ(fromTable("file,grade,fabric,note\nGrade 2/a.png,2,wool,unsure\n3-4/disc 7/b.png,3.5,silk,\n"), expected);
    EXPECT_EQ(fromTable("Datei;Note;Stoff\nGrade 2/a.png;2;wool\n3-4/disc 7/b.png;3-4;silk\n"), expected);
    EXPECT_EQ(fromTable("\xEF\xBB\xBFTray 3\r\n\r\nFabric;GRADE;File\r\nwool;2,0;Grade 2\\A.PNG\r\n;;\r\nsilk;3,5; "
                        "3-4/disc 7/b.png\r\n"),
              expected);
    EXPECT_EQ(
        fromTable("file\tgrade\tfabric\nGrade 2/a.png\t2\twool\nGrade 2/a.png\t2\twool\n3-4/disc 7/b.png\t3/4\tsilk"),
        expected);
}

TEST_F(GradedPhotographs, ComeFromOneFolderAGrade) {
    EXPECT_EQ(listed(scratch.path("set")), "3-4/disc 7/b.png|3.5|3-4/disc 7| Grade 2/a.png|2||");
}

TEST_F(GradedPhotographs, AreRefusedWithTheLineAtFault) {
    const auto refusal = [&](const QByteArray& line) {
        return errorOf([&] { fromTable("file,grade\nGrade 2/a.png,2\n" + line); });
    };
    EXPECT_THAT(refusal("3-4/disc 7/b.png,04-Mar"),
                testing::AllOf(HasSubstr("labels.csv"), HasSubstr("Line 3"), HasSubstr("date")));
    EXPECT_THAT(refusal("c.png,3"), HasSubstr("no file “c.png”"));
    EXPECT_THAT(refusal("Grade 2/a.png,3"), HasSubstr("another grade"));
    EXPECT_THAT(refusal("3-4/disc 7/b.png,"), HasSubstr("needs a file and a grade"));
    EXPECT_THAT(errorOf([&] { fromTable("file,mark\nGrade 2/a.png,2"); }), HasSubstr("no column “grade”"));
}

} // namespace pickglass::io
