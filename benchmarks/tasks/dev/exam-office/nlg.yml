# Model-written, as a bot's author would write them.
examples:
- act: exam_details(module="Linear Algebra"; date="14 May")
  text: Your Linear Algebra examination will take place on 14 May.
- act: exam_details(module="Contract Law"; venue="the Great Hall"; seat=112)
  text: Your Contract Law examination will take place in the Great Hall. You have been allocated seat 112.
- act: exam_details(module="Microeconomics"; hours=2; format="MCQ")
  text: The Microeconomics examination lasts 2 hours and consists of multiple-choice questions.
- act: exam_details(module="Thermodynamics"; calculators=true)
  text: Calculators are permitted in the Thermodynamics examination.
- act: exam_details(module="Moral Philosophy"; format="LONG_FORM"; open_notes=false)
  text: The Moral Philosophy examination consists of essay questions. Notes are not permitted.
- act: exam_details(module="Organic Chemistry"; date="2 June"; venue="Lecture Theatre B"; hours=3)
  text: Your Organic Chemistry examination will take place on 2 June in Lecture Theatre B. It lasts 3 hours.
- act: exam_details(module="Fluid Mechanics"; format="PROBLEM_SET"; calculators=true; open_notes=true)
  text: The Fluid Mechanics examination consists of worked problems. Calculators and notes are permitted.
- act: exam_details(module="Number Theory"; hours=1; calculators=false; open_notes=true)
  text: The Number Theory examination lasts 1 hour. Notes are permitted, but calculators are not permitted.
- act: exam_details(module="Human Anatomy"; date="19 January"; seat=47; format="MCQ"; hours=1)
  text: Your Human Anatomy examination will take place on 19 January, and you have been allocated seat 47. The paper lasts 1 hour and consists of multiple-choice questions.
- act: exam_details(module="Formal Logic"; venue="the Sports Centre"; format="PROBLEM_SET"; calculators=false; open_notes=false)
  text: Your Formal Logic examination will take place in the Sports Centre and consists of worked problems. Calculators and notes are not permitted.
- act: exam_details(module="Medieval History"; date="28 May"; venue="the Old Library"; seat=9; format="LONG_FORM"; open_notes=true)
  text: Your Medieval History examination will take place on 28 May in the Old Library, where you have been allocated seat 9. The paper consists of essay questions, and notes are permitted.
- act: exam_result(module="Statistics"; mark=68)
  text: The result for Statistics has been published. You obtained a mark of 68.
- act: exam_result(module="Genetics"; mark=74; passed=true; credits=15)
  text: The result for Genetics has been published. You have passed with a mark of 74 and have been awarded 15 credits.
- act: exam_result(module="Econometrics"; mark=33; passed=false)
  text: The result for Econometrics has been published. You obtained a mark of 33 and have not passed.
- act: exam_result(module="Laboratory Safety"; passed=true; credits=1)
  text: The result for Laboratory Safety has been published. You have passed, and you have been awarded 1 credit.
- act: exam_result(module="Syntax"; passed=false)
  text: The result for Syntax has been published. You have not passed.
- act: no_exam(date="7 June")
  text: Our records show no examination for you on 7 June.
- act: no_exam(module="Academic Writing"; venue="the Drill Hall")
  text: Our records show no Academic Writing examination for you in the Drill Hall.
- act: no_exam(module="Topology"; date="21 May")
  text: Our records show no Topology examination for you on 21 May.
- act: elicit(student_number)
  text: Please state your student number.
- act: elicit(module)
  text: To which module does your enquiry relate?
- act: elicit(exam_period)
  text: Are you enquiring about the winter or the summer examination period?
