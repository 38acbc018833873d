#pragma once

#include <QWidget>

namespace sw {

class CodeView;

/// The line numbers of a CodeView, with a glyph for each line that has a problem.
class Gutter final : public QWidget {
    Q_OBJECT

public:
    explicit Gutter(CodeView *view);

    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    CodeView *m_view;
    int m_pressedLine = 0;
};

} // namespace sw
