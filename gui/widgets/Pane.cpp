#include "gui/widgets/Pane.h"

#include "gui/widgets/Label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace sw {

Pane::Pane(const QString &title)
    : m_title(title), m_content(new QVBoxLayout(new QWidget)), m_glyph(new GlyphLabel(24)),
      m_text(Label::wrapped({}, Tone::Muted)), m_button(new QPushButton)
{
    setWindowTitle(title);
    setAccessibleName(title);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_content->setContentsMargins({});
    m_content->setSpacing(0);
    addWidget(m_content->parentWidget());

    auto *placeholder = new QVBoxLayout(new QWidget);
    m_text->setAlignment(Qt::AlignCenter);
    placeholder->setContentsMargins(24, 8, 24, 8);
    placeholder->setSpacing(8);
    placeholder->addStretch();
    placeholder->addWidget(m_glyph, 0, Qt::AlignHCenter);
    placeholder->addWidget(m_text);
    placeholder->addWidget(m_button, 0, Qt::AlignHCenter);
    placeholder->addStretch();
    addWidget(placeholder->parentWidget());
    m_button->hide();
    connect(m_button, &QPushButton::clicked, this, [this] { m_action->trigger(); });
}

void Pane::takeFocus()
{
    currentWidget()->setFocus(Qt::ShortcutFocusReason);
}

void Pane::addView(QWidget *view)
{
    view->setAccessibleName(m_title);
    m_content->addWidget(view, 1);
    m_content->parentWidget()->setFocusProxy(view);
}

void Pane::showContent()
{
    setCurrentIndex(0);
}

void Pane::showPlaceholder(const Placeholder &placeholder)
{
    m_glyph->setGlyph(placeholder.glyph, placeholder.tone);
    m_text->setText(placeholder.text);
    m_action = placeholder.action;
    m_button->setText(m_action ? m_action->iconText() : QString());
    m_button->setHidden(!m_action);
    widget(1)->setFocusProxy(m_action ? m_button : nullptr);
    setCurrentIndex(1);
}

void Pane::setCount(qsizetype count)
{
    setWindowTitle(count == 0 ? m_title : tr("%1 (%2)").arg(m_title, QString::number(count)));
}

} // namespace sw
