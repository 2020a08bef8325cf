; The per-user installer. pack_windows.py defines VERSION, FOLDER, ICON and TARGET.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define TITLE "Quantum Arcade"
!define PROGRAM "$INSTDIR\quantumarcade.exe"
!define KIND "QuantumArcade.SavedGame"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\QuantumArcade"

Name "${TITLE}"
OutFile "${TARGET}"
; Fixed, so that uninstalling can never empty a folder that holds something else.
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${TITLE} setup"
VIAddVersionKey LegalCopyright "Apache License 2.0"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; An older release's libraries must not mix with the new ones. A running program can't be deleted.
!macro RemoveProgram
  again:
  ClearErrors
  Delete "${PROGRAM}"
  IfErrors 0 removed
  MessageBox MB_RETRYCANCEL "Please close ${TITLE} first." /SD IDCANCEL IDRETRY again
  Abort
  removed:
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"
  WriteRegStr HKCU "Software\Classes\.qarcade" "" "${KIND}"
  WriteRegStr HKCU "Software\Classes\${KIND}" "" "${TITLE} saved game"
  WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "Software\Classes\.qassignment" "" "${KIND}.Homework"
  WriteRegStr HKCU "Software\Classes\.qhandin" "" "${KIND}.Homework"
  WriteRegStr HKCU "Software\Classes\${KIND}.Homework" "" "${TITLE} homework"
  WriteRegStr HKCU "Software\Classes\${KIND}.Homework\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${KIND}.Homework\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  !insertmacro RefreshFileTypes
SectionEnd

; Saved games and settings are elsewhere, and stay.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  DeleteRegKey HKCU "Software\Classes\.qarcade"
  DeleteRegKey HKCU "Software\Classes\${KIND}"
  DeleteRegKey HKCU "Software\Classes\.qassignment"
  DeleteRegKey HKCU "Software\Classes\.qhandin"
  DeleteRegKey HKCU "Software\Classes\${KIND}.Homework"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro RefreshFileTypes
SectionEnd
