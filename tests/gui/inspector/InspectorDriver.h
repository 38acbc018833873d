#pragma once

#include "tests/gui/StudioDriver.h"

/// Works the outline and the inspector by mouse and keys. A field is named by its path within the selected
/// entry: "image", "networks.0", "metadata.role". Each function shows the pane, unfolds and scrolls as
/// needed, and returns when its edit has landed.
namespace sw::test {

/// Opens a new window on this text, with the sandbox as its cloud.
void openStack(StudioDriver &studio, const QByteArray &text);
/// Waits until edits have landed and the panes show them.
void settleEdits(const StudioDriver &studio);

/// Clicks a row of the outline.
void selectInOutline(const StudioDriver &studio, const QString &key, const QString &section = "resources",
                     Qt::KeyboardModifiers modifiers = {});
/// The inspector's widget of that name, such as "field:image" or "problem:image". Null if there is none.
QWidget *inspectorWidget(const StudioDriver &studio, const QString &name);
void clickInInspector(const StudioDriver &studio, const QString &name);
/// Sends keys to whatever has the focus.
void typeKeys(const QString &text);

/// Types over a field's text, and presses Enter.
void setField(const StudioDriver &studio, const QString &field, const QString &text);
/// Sets one key of a map, whether or not it is there: setField(studio, "metadata", "role", "web").
void setField(const StudioDriver &studio, const QString &map, const QString &key, const QString &text);
/// Opens a field's list and clicks a choice, waiting for the cloud to offer it.
void chooseInField(const StudioDriver &studio, const QString &field, const QString &choice);
void addToField(const StudioDriver &studio, const QString &list, const QString &text);
/// Resets a field, or removes an item or a map's key: removeField(studio, "metadata.role").
void removeField(const StudioDriver &studio, const QString &field);
/// "ssh", "http", "https", "ping", "group".
void addRule(const StudioDriver &studio, const QString &preset);

QString shownInField(const StudioDriver &studio, const QString &field);
/// The text of a label of the inspector; empty while it is hidden.
QString inspectorSays(const StudioDriver &studio, const QString &label);

} // namespace sw::test
