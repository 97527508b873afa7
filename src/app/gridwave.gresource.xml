<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gridwave/Gridwave">
    <file alias="style.css">app/style.css</file>
  </gresource>
  <gresource prefix="/org/gridwave/Gridwave/icons/scalable/apps">
    <file alias="org.gridwave.Gridwave.svg">icons/org.gridwave.Gridwave.svg</file>
  </gresource>
  <gresource prefix="/org/gridwave/Gridwave/icons/scalable/actions">
    <file alias="gw-practice-symbolic.svg">icons/gw-practice-symbolic.svg</file>
    <file alias="gw-search-symbolic.svg">icons/gw-search-symbolic.svg</file>
    <file alias="gw-snake-symbolic.svg">icons/gw-snake-symbolic.svg</file>
    <file alias="gw-tool-erase-symbolic.svg">icons/gw-tool-erase-symbolic.svg</file>
    <file alias="gw-tool-filled-rectangle-symbolic.svg">icons/gw-tool-filled-rectangle-symbolic.svg</file>
    <file alias="gw-tool-goal-symbolic.svg">icons/gw-tool-goal-symbolic.svg</file>
    <file alias="gw-tool-inspect-symbolic.svg">icons/gw-tool-inspect-symbolic.svg</file>
    <file alias="gw-tool-line-symbolic.svg">icons/gw-tool-line-symbolic.svg</file>
    <file alias="gw-tool-pen-symbolic.svg">icons/gw-tool-pen-symbolic.svg</file>
    <file alias="gw-tool-rectangle-symbolic.svg">icons/gw-tool-rectangle-symbolic.svg</file>
    <file alias="gw-tool-select-symbolic.svg">icons/gw-tool-select-symbolic.svg</file>
    <file alias="gw-tool-start-symbolic.svg">icons/gw-tool-start-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/gridwave/Gridwave/ui">
    <file alias="gw-window.ui">app/gw-window.ui</file>
    <file alias="gw-export-dialog.ui">export/ui/gw-export-dialog.ui</file>
    <file alias="gw-grading-window.ui">grading/ui/gw-grading-window.ui</file>
    <file alias="gw-program-form.ui">grading/ui/gw-program-form.ui</file>
    <file alias="gw-test-result-view.ui">grading/ui/gw-test-result-view.ui</file>
    <file alias="gw-test-window.ui">grading/ui/gw-test-window.ui</file>
    <file alias="gw-practice-page.ui">practice/ui/gw-practice-page.ui</file>
    <file alias="gw-practice-panel.ui">practice/ui/gw-practice-panel.ui</file>
    <file alias="gw-pilot-search-view.ui">snake/ui/gw-pilot-search-view.ui</file>
    <file alias="gw-snake-page.ui">snake/ui/gw-snake-page.ui</file>
    <file alias="gw-snake-panel.ui">snake/ui/gw-snake-panel.ui</file>
    <file alias="gw-caption-bar.ui">ui/common/gw-caption-bar.ui</file>
    <file alias="gw-progress-overlay.ui">ui/common/gw-progress-overlay.ui</file>
    <file alias="gw-queue-list.ui">ui/common/gw-queue-list.ui</file>
    <file alias="gw-size-dialog.ui">ui/dialogs/gw-size-dialog.ui</file>
    <file alias="gw-transport-bar.ui">ui/common/gw-transport-bar.ui</file>
    <file alias="gw-grid-menu.ui">ui/editor/gw-grid-menu.ui</file>
    <file alias="gw-import-dialog.ui">ui/editor/gw-import-dialog.ui</file>
    <file alias="gw-lesson-gallery.ui">ui/editor/gw-lesson-gallery.ui</file>
    <file alias="gw-notes-dialog.ui">ui/editor/gw-notes-dialog.ui</file>
    <file alias="gw-search-page.ui">ui/editor/gw-search-page.ui</file>
    <file alias="gw-tool-bar.ui">ui/editor/gw-tool-bar.ui</file>
    <file alias="gw-code-pane.ui">ui/search/gw-code-pane.ui</file>
    <file alias="gw-frontier-view.ui">ui/search/gw-frontier-view.ui</file>
    <file alias="gw-search-config-bar.ui">ui/search/gw-search-config-bar.ui</file>
    <file alias="gw-search-config-popovers.ui">ui/search/gw-search-config-popovers.ui</file>
    <file alias="gw-search-panel.ui">ui/search/gw-search-panel.ui</file>
    <file alias="gw-single-view.ui">ui/search/gw-single-view.ui</file>
    <file alias="gw-print-dialog.ui">worksheet/ui/gw-print-dialog.ui</file>
  </gresource>
</gresources>
