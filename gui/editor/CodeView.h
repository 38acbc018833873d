#pragma once

#include "gui/editor/Highlighter.h"
#include "model/diagnostics/Diagnostic.h"

#include <QPlainTextEdit>

namespace sw {

class Gutter;

/// Lines counted from 0, both ends included.
struct LineRange {
    int first = 0;
    int last = 0;

    bool operator==(const LineRange &) const = default;
};

/// A text editor for YAML. It keeps no undo steps: they belong to the document.
class CodeView final : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A problem, whose place moves with the text.
    struct Mark {
        QTextCursor range;
        Diagnostic problem;
    };
    struct VisibleLine {
        int number = 0;
        QRect rect;
    };

    CodeView(QAction *undo, QAction *redo);

    void setIndentStep(int step) { m_indentStep = step; }
    void setSearch(const QString &text, Qt::CaseSensitivity sensitivity);
    void setMarks(const QList<Mark> &marks);
    /// Marks those that are in this file.
    void showProblems(const Diagnostics &problems, const QString &file);
    const QList<Mark> &marks() const { return m_marks; }
    void setTinted(const QList<LineRange> &ranges);
    bool isTinted(int line) const;
    /// Scrolls, if need be, so that as much of it as fits is in sight. The cursor stays.
    void reveal(const LineRange &range);
    void selectRange(qsizetype anchor, qsizetype position);

    QList<VisibleLine> visibleLines() const;
    /// Shows what is wrong on the line at a height of the viewport.
    void showProblemsAt(int y, const QPoint &globalPosition);

signals:
    /// Around an undo or redo that is asked for by keys.
    void undoing(bool begins);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    QAction *historyActionFor(const QKeyEvent &event) const;
    bool editLines(const QKeyEvent &event);
    QRect selectedPartOf(const VisibleLine &line) const;
    void underlineMarks();
    void placeGutter();

    QAction *m_undo;
    QAction *m_redo;
    Gutter *m_gutter;
    Highlighter m_highlighter;
    QList<Mark> m_marks;
    QList<LineRange> m_tinted;
    int m_indentStep = 2;
};

/// A cursor's selection with "\n" for line ends. Unlike toPlainText(), it changes no other character.
QString exactText(const QTextCursor &cursor);

} // namespace sw
