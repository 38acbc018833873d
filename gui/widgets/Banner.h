#pragma once

#include "gui/session/Notice.h"

#include <QWidget>

class QPushButton;

namespace sw {

class GlyphLabel;
class Label;

/// Shows a notice across the window without getting in the way. It is hidden while there is none.
class Banner final : public QWidget {
    Q_OBJECT

public:
    Banner();

    void setNotice(const Notice &notice);

signals:
    void accepted(sw::Notice::Offer offer);
    void dismissed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Notice m_notice;
    GlyphLabel *m_glyph;
    Label *m_text;
    Label *m_detail;
    QPushButton *m_offer;
};

} // namespace sw
