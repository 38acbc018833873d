#pragma once

#include "gui/document/Document.h"

namespace sw {

class CodeView;

/// Keeps a view's text equal to the document's, offset for offset. A hidden view is left alone until
/// catchUp().
class DocumentMirror final : public QObject {
    Q_OBJECT

public:
    DocumentMirror(Document *document, CodeView *view);

    void catchUp();
    bool isCurrent() const { return m_lag == Lag::None; }
    /// Whether the view is being changed from the document, and not by the user.
    bool isWriting() const { return m_writing; }

signals:
    /// The view has been given another file, or a text that it had fallen behind.
    void caughtUp();

private:
    enum class Lag { None, Patches, File };

    void read(int position, int removed);
    void follow(const TextPatch &patch);
    void write(const TextPatch &patch);

    Document *m_document;
    CodeView *m_view;
    Lag m_lag = Lag::File;
    bool m_writing = false;
    bool m_reading = false;
    bool m_undoing = false;
};

} // namespace sw
